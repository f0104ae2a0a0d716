package server

import (
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/server/cache"
)

const dataCacheBytes = 256 << 20

// dataCache spares preparing a data set again at each slider move, and lets a class share one copy.
type dataCache struct{ *cache.Cache[*dataset.Data] }

func (c dataCache) Add(key string, data *dataset.Data) {
	const bytesPerCell, bytesPerRow = 16, 64 // the rows, and their copy in the kernel's layout
	cells := len(data.InputNames()) + len(data.TargetNames) + len(data.ClassNames())
	c.Keep(key, data, 4096+len(data.Inputs)*(bytesPerRow+bytesPerCell*cells))
}
