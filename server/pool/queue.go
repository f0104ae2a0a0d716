package pool

// queue is a heap of the turns that wait: the lowest place first, and equals in order of arrival.
type queue []*turn

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool {
	return q[i].place < q[j].place || q[i].place == q[j].place && q[i].arrival < q[j].arrival
}

func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *queue) Push(t any) {
	t.(*turn).index = len(*q)
	*q = append(*q, t.(*turn))
}

func (q *queue) Pop() any {
	last := len(*q) - 1
	t := (*q)[last]
	t.index, (*q)[last], *q = -1, nil, (*q)[:last]
	return t
}
