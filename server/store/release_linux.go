package store

import (
	"go.etcd.io/bbolt"
	"golang.org/x/sys/unix"
)

// releasePages takes the pages that were read out of the process's resident memory, which would
// otherwise grow to the size of the file. They stay in the system's cache.
func releasePages(tx *bbolt.Tx) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), unix.MADV_DONTNEED) // only advice
}
