package link

import (
	"context"
	"fmt"
	"net"
	"sync"
	"syscall"
)

// socketBytes is asked for the buffer that receives from the server. Left alone it grows to megabytes, and
// the server would never find that the link is slow.
const socketBytes = 8 << 10

// Proxy is a link in front of a server on loopback.
type Proxy struct {
	*queue
	listener net.Listener
	stop     context.CancelFunc
	running  sync.WaitGroup
}

// Open starts a proxy for the server at a port of 127.0.0.1.
func Open(settings Settings, port int) (*Proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	p := &Proxy{queue: newQueue(settings), listener: listener, stop: stop}
	p.running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			p.running.Go(func() { p.serve(ctx, client, port) })
		}
	})
	return p, nil
}

// Address is the host and port that clients connect to.
func (p *Proxy) Address() string { return p.listener.Addr().String() }

// Close cuts every connection, and returns when they have ended.
func (p *Proxy) Close() {
	_ = p.listener.Close()
	p.stop()
	p.running.Wait()
}

func (p *Proxy) serve(ctx context.Context, client net.Conn, port int) {
	// TCP never takes back a window that it has offered, so the buffer is set before connecting.
	dialer := net.Dialer{Control: func(_, _ string, socket syscall.RawConn) error {
		return socket.Control(func(fd uintptr) { limitReceiving(syscall.SetsockoptInt, fd) })
	}}
	server, err := dialer.DialContext(ctx, "tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		_ = client.Close()
		return
	}
	p.join(ctx, client, server)
}

// limitReceiving is generic because a socket is an int on Unix and a handle on Windows.
func limitReceiving[Socket ~int | ~uintptr](set func(Socket, int, int, int) error, fd uintptr) {
	_ = set(Socket(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, socketBytes)
}
