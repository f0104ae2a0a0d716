package server

import (
	"bytes"
	"fmt"
	"net"
	"slices"

	"github.com/libp2p/go-netroute"
)

// NetworkURLs lists the addresses by which other devices may reach the lab, the likeliest first.
func (s *Server) NetworkURLs() []string {
	var urls []string
	if s.options.PublicURL != nil {
		urls = append(urls, s.options.PublicURL.String())
	}
	if !s.options.LAN {
		return urls
	}
	if only := s.options.OnlyIP; only != nil {
		return append(urls, LocalURL(&net.TCPAddr{IP: only, Port: s.options.Port}))
	}
	for _, ip := range likeliestFirst(ownAddresses(), defaultRouteSource()) {
		urls = append(urls, fmt.Sprintf("http://%s:%d/", ip, s.options.Port))
	}
	return urls
}

// ownAddress is one address of one of the machine's interfaces.
type ownAddress struct {
	ip   net.IP
	card net.Interface
}

func ownAddresses() (own []ownAddress) {
	cards, _ := net.Interfaces()
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok {
				own = append(own, ownAddress{network.IP, card})
			}
		}
	}
	return own
}

// defaultRouteSource is the machine's address on its default route, or nil. It reads the routing table, and sends nothing.
func defaultRouteSource() net.IP {
	table, err := netroute.New()
	if err != nil {
		return nil
	}
	// This address is reserved for documentation, so only the default route leads to it.
	_, _, source, _ := table.Route(net.IPv4(203, 0, 113, 1))
	return source
}

// virtualMakers begin the hardware addresses that VirtualBox, VMware, Hyper-V, Parallels, libvirt and Docker make up.
var virtualMakers = [][]byte{{0x0a, 0, 0x27}, {0x08, 0, 0x27}, {0, 0x50, 0x56}, {0, 0x15, 0x5d}, {0, 0x1c, 0x42}, {0x52, 0x54, 0}, {0x02, 0x42}}

// likeliestFirst orders the addresses that a phone could open: that of the default route, then those of
// other real networks, and last those of virtual machines and of a VPN, even one that has taken that route.
func likeliestFirst(own []ownAddress, routed net.IP) (ips []net.IP) {
	rank := func(a ownAddress) int {
		switch {
		case a.card.Flags&net.FlagPointToPoint != 0 || len(a.card.HardwareAddr) == 0:
			return 3
		case a.ip.Equal(routed):
			return 0
		case slices.ContainsFunc(virtualMakers, func(maker []byte) bool { return bytes.HasPrefix(a.card.HardwareAddr, maker) }):
			return 2
		}
		return 1
	}
	for _, a := range slices.SortedStableFunc(slices.Values(own), func(a, b ownAddress) int { return rank(a) - rank(b) }) {
		if a.card.Flags&net.FlagRunning != 0 && a.ip.To4() != nil && a.ip.IsGlobalUnicast() {
			ips = append(ips, a.ip)
		}
	}
	return ips
}
