// Package loadtest plays a class against a server over real sockets, and measures what each
// student gets. It only ever connects to the server that it has started, on loopback.
package loadtest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/bplab/bplab/server/loadtest/link"
)

// Class says who comes, and for how long.
type Class struct {
	Students int
	Seconds  float64
	// Follow has the students join a room and watch its teacher, who alone moves sliders.
	Follow bool
	// Plain has everyone ask for JSON and PNG, and not for the compact form that the page uses.
	Plain bool
	// Stalled, Heavy and Churn (a second) are further clients, which are not measured.
	Stalled, Heavy, Churn int
	// Link, if it has a speed, is shared by all but the teacher, who sits at the server.
	Link link.Settings
}

func (c Class) check() error {
	for _, limit := range []struct {
		flag             string
		value, low, high float64
	}{
		{"students", float64(c.Students), 1, 10_000}, {"seconds", c.Seconds, 1, 3600},
		{"stalled", float64(c.Stalled), 0, 1000}, {"heavy", float64(c.Heavy), 0, 100}, {"churn", float64(c.Churn), 0, 200},
		{"link", cmp.Or(c.Link.Megabits, 1), 0.1, 10_000}, {"round-trip", float64(c.Link.RoundTrip.Milliseconds()), 0, 2000}, {"loss", c.Link.LossPercent, 0, 50},
	} {
		if !(limit.value >= limit.low && limit.value <= limit.high) {
			return fmt.Errorf("--%s is %v, but must be from %v to %v", limit.flag, limit.value, limit.low, limit.high)
		}
	}
	return nil
}

// Report holds the figures, as docs/performance.md defines them.
type Report struct {
	Students          int     `json:"students"`
	Dropped           int     `json:"dropped"`
	FramesPerSecond   float64 `json:"framesPerSecond"`
	PicturesPerSecond float64 `json:"picturesPerSecond"`
	TweakMillisP95    float64 `json:"tweakMillisP95"`
	BytesPerSecond    float64 `json:"bytesPerSecond"`
	ServerMegabytes   float64 `json:"serverMegabytes"`
	ReservedMegabytes float64 `json:"reservedMegabytes"`
	// ViewBytesPerSecond is the part of BytesPerSecond that is not frames.
	ViewBytesPerSecond float64 `json:"viewBytesPerSecond"`
	ServerCPUSeconds   float64 `json:"serverCpuSeconds"`
	// The teacher has a lab of their own, or the one that is followed.
	TeacherFramesPerSecond   float64 `json:"teacherFramesPerSecond"`
	TeacherPicturesPerSecond float64 `json:"teacherPicturesPerSecond"`
	// LinkMegabits is what the simulated link carried in a second, with its headers and retransmissions.
	LinkMegabits float64 `json:"linkMegabits,omitempty"`
	// Before and after: with nobody connected.
	GoroutinesBefore    int     `json:"goroutinesBefore"`
	GoroutinesAfter     int     `json:"goroutinesAfter"`
	HeapMegabytesBefore float64 `json:"heapMegabytesBefore"`
	HeapMegabytesAfter  float64 `json:"heapMegabytesAfter"`
	// Trouble is the first thing that went wrong for a student.
	Trouble string `json:"trouble,omitempty"`
}

// Print writes the report for a person.
func (r Report) Print(w io.Writer) error {
	_, err := fmt.Fprintf(w, `students           %d, of whom %d dropped %s
frames a second    %.1f (5th percentile over students)
pictures a second  %.1f (5th percentile over students)
slider to frame    %.0f ms (95th percentile)
traffic            %.1f KB/s a student, %.1f of it views
the teacher        %.1f frames and %.1f pictures a second
server             %.0f MB at its peak, %.1f s of processor time
before and after   %d and %d goroutines, %.1f and %.1f MB of heap
`, r.Students, r.Dropped, r.Trouble, r.FramesPerSecond, r.PicturesPerSecond, r.TweakMillisP95, r.BytesPerSecond/1000, r.ViewBytesPerSecond/1000,
		r.TeacherFramesPerSecond, r.TeacherPicturesPerSecond, r.ServerMegabytes, r.ServerCPUSeconds, r.GoroutinesBefore, r.GoroutinesAfter, r.HeapMegabytesBefore, r.HeapMegabytesAfter)
	if err == nil && r.LinkMegabits > 0 {
		_, err = fmt.Fprintf(w, "link               %.1f Mbit/s in use\n", r.LinkMegabits)
	}
	return err
}

// Run starts server, a process that calls [Serve], and plays the class against it.
func Run(ctx context.Context, class Class, server *exec.Cmd) (report Report, err error) {
	if err := class.check(); err != nil {
		return report, err
	}
	t, err := start(server)
	if err != nil {
		return report, err
	}
	defer func() { report.ServerCPUSeconds = round(t.stop().Seconds()) }()
	before, err := t.vitals()
	if err != nil {
		return report, err
	}
	if report, err = play(ctx, class, before.Port, before.Ticket); err != nil {
		return report, err
	}
	after, err := t.vitals()
	for until := time.Now().Add(5 * time.Second); err == nil && after.Goroutines > before.Goroutines && time.Now().Before(until); {
		time.Sleep(50 * time.Millisecond)
		after, err = t.vitals()
	}
	report.ServerMegabytes, report.ReservedMegabytes = round(after.PeakMegabytes), round(after.ReservedMegabytes)
	report.GoroutinesBefore, report.GoroutinesAfter = before.Goroutines, after.Goroutines
	report.HeapMegabytesBefore, report.HeapMegabytesAfter = round(before.HeapMegabytes), round(after.HeapMegabytes)
	return report, err
}

// play lets the class join, measures it, and returns when all have left.
func play(ctx context.Context, class Class, port int, ticket string) (Report, error) {
	scripts, err := loadScripts()
	if err != nil {
		return Report{}, err
	}
	host := fmt.Sprint("127.0.0.1:", port)
	shared, err := openRoute(class.Link, port)
	if err != nil {
		return Report{}, err
	}
	defer shared.close()
	seats := 0
	if class.Follow {
		seats = class.Students
	}
	followed, err := openRoom(ctx, "http://"+host, ticket, scripts[1].begin(rand.New(rand.NewPCG(1, 1))).json(), seats)
	if err != nil {
		return Report{}, err
	}
	joining := time.Second + time.Duration(class.Students)*time.Millisecond
	opens := time.Now().Add(joining + time.Second)
	period := window{opens, opens.Add(time.Duration(class.Seconds * float64(time.Second)))}
	lesson, endLesson := context.WithDeadline(ctx, period.closes)
	defer endLesson()
	var everyone sync.WaitGroup
	var megabits float64
	everyone.Go(func() { megabits = shared.megabits(ctx, period) })
	enrol := func(role string, i int) *student {
		return &student{address: "ws://" + shared.host + "/ws", role: role, plain: class.Plain, script: scripts[i%len(scripts)], number: i, period: period}
	}

	teacher := enrol("teacher", 1)
	teacher.address, teacher.seated, teacher.cookie = "ws://"+host+"/ws", make(chan struct{}), followed.teacher
	if class.Follow {
		teacher.room, scripts = followed.Code, scripts[1:]
	}
	everyone.Go(func() { teacher.attend(lesson) })
	select {
	case <-teacher.seated:
	case <-lesson.Done():
	}
	students := make([]*student, class.Students)
	for i := range students {
		if students[i] = enrol("student", i); class.Follow {
			students[i].role, students[i].cookie = "follower", followed.students[i]
			students[i].address += "?as=follower&room=" + followed.Code
		}
		everyone.Go(func() {
			if pause(lesson, joining*time.Duration(i)/time.Duration(len(students))) {
				students[i].attend(lesson)
			}
		})
	}
	for i := range class.Stalled {
		everyone.Go(func() { enrol("stalled", i).attend(lesson) })
	}
	for i := range class.Heavy {
		heavy := enrol("heavy", i)
		heavy.script = heavyScript(scripts[len(scripts)-1], i)
		everyone.Go(func() { heavy.attend(lesson) })
	}
	for i := 0; class.Churn > 0 && pause(lesson, time.Second/time.Duration(class.Churn)); i++ {
		everyone.Go(func() {
			visit, leave := context.WithTimeout(lesson, time.Duration(i%20)*100*time.Millisecond)
			defer leave()
			enrol("student", i).attend(visit)
		})
	}
	everyone.Wait()
	report := summarise(students, teacher, class.Seconds)
	report.LinkMegabits = megabits
	return report, ctx.Err()
}

func summarise(students []*student, teacher *student, seconds float64) Report {
	report := Report{Students: len(students)}
	var frames, pictures, tweaks []float64
	report.TeacherFramesPerSecond, report.TeacherPicturesPerSecond = round(float64(teacher.frames)/seconds), round(teacher.mostPictures()/seconds)
	if teacher.room != "" {
		tweaks = teacher.tweakMillis
	}
	for _, s := range students {
		if s.trouble != nil {
			if report.Dropped++; report.Dropped == 1 {
				report.Trouble = s.trouble.Error()
			}
		}
		frames, pictures = append(frames, float64(s.frames)/seconds), append(pictures, s.mostPictures()/seconds)
		tweaks = append(tweaks, s.tweakMillis...)
		report.BytesPerSecond += float64(s.bytes) / seconds / float64(len(students))
		report.ViewBytesPerSecond += float64(s.viewBytes) / seconds / float64(len(students))
	}
	report.FramesPerSecond, report.PicturesPerSecond = percentile(frames, 5), percentile(pictures, 5)
	report.TweakMillisP95 = percentile(tweaks, 95)
	report.BytesPerSecond, report.ViewBytesPerSecond = math.Round(report.BytesPerSecond), math.Round(report.ViewBytesPerSecond)
	return report
}

// percentile is by nearest rank.
func percentile(values []float64, p int) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return round(values[(len(values)*p+99)/100-1])
}

func round(x float64) float64 { return math.Round(x*10) / 10 }

// pause waits, and reports whether ctx is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
