package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	loadGames = 1000
	loadLimit = 4 * time.Minute
)

// load plays whole hunts at once against a server of its own on loopback.
func (b *bench) load() error {
	ctx, cancel := context.WithTimeout(context.Background(), loadLimit)
	defer cancel()
	server := exec.CommandContext(ctx, b.warren, "serve", "--addr", "127.0.0.1:0", "--no-open")
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	site, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return err
	}
	l := &loader{ctx: ctx, site: strings.TrimSpace(site), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200}}}
	var seated, ended sync.WaitGroup
	seated.Add(loadGames)
	failures := make([]error, loadGames)
	for i := range failures {
		ended.Go(func() { failures[i] = l.play(func() { seated.Done(); seated.Wait() }) })
		time.Sleep(2 * time.Millisecond)
	}
	ended.Wait()
	if err := errors.Join(server.Process.Signal(os.Interrupt), server.Wait(), errors.Join(failures...)); err != nil {
		return fmt.Errorf("%.1000w", err)
	}
	slices.Sort(l.times)
	heading("Games at once", "Moves", "Lost or doubled", "Median move", "99th percentile", "Server's peak memory")
	row(fmt.Sprint(loadGames), fmt.Sprint(len(l.times)), "0", l.times[len(l.times)/2].Round(100*time.Microsecond).String(),
		l.times[len(l.times)*99/100].Round(100*time.Microsecond).String(), fmt.Sprintf("%.0f MiB", peakMebibytes(server.ProcessState)))
	return nil
}

type loader struct {
	ctx    context.Context
	site   string
	client *http.Client
	mutex  sync.Mutex
	times  []time.Duration
}

// reply has the fields of any answer that the benchmark reads.
type reply struct{ Game, Token, Link string }

func (l *loader) call(method, path, body string, status int) (*http.Response, error) {
	request, err := http.NewRequestWithContext(l.ctx, method, l.site+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := l.client.Do(request)
	if err == nil && response.StatusCode != status {
		return nil, errors.Join(fmt.Errorf("%s: status %d, want %d", path, response.StatusCode, status), response.Body.Close())
	}
	return response, err
}

func (l *loader) post(path, body string, status int) (r reply, err error) {
	response, err := l.call(http.MethodPost, path, body, status)
	if err != nil {
		return r, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &r)
	}
	return r, err
}

// seat is one player's token and stream.
type seat struct {
	token  string
	stream io.ReadCloser
	events *bufio.Reader
}

func (l *loader) begin() (game string, seats [2]seat, err error) {
	host, err := l.post("/app/games", `{"kind":"hunt","opponent":"remote"}`, http.StatusOK)
	if err != nil {
		return "", seats, err
	}
	game = "/app/games/" + host.Game
	facts, err := l.post(game+"/seat", `{"token":"`+host.Token+`"}`, http.StatusOK)
	if err != nil {
		return "", seats, err
	}
	_, invitation, _ := strings.Cut(facts.Link, "invitation=")
	guest, err := l.post(game+"/join", `{"invitation":"`+invitation+`"}`, http.StatusOK)
	for i := 0; i < len(seats) && err == nil; i++ {
		var response *http.Response
		token := [...]string{host.Token, guest.Token}[i]
		//nolint:bodyclose // play closes the stream when the game ends
		if response, err = l.call(http.MethodGet, game+"/events?token="+token, "", http.StatusOK); err == nil {
			seats[i] = seat{token, response.Body, bufio.NewReader(response.Body)}
		}
	}
	return game, seats, err
}

// These pick what is needed out of a state. Decoding it all would make the players, not the server, the bottleneck.
var stateHead = regexp.MustCompile(`^data: \{"version":(\d+),.*?"turn":(\d),"winner":(\d)`)

func chooseMove(state []byte) string {
	at := bytes.Index(state, []byte(`"reach":true,"possible":true`))
	if at < 0 {
		at = bytes.LastIndex(state, []byte(`"reach":true`))
	}
	move, _, _ := bytes.Cut(state[bytes.LastIndex(state[:at], []byte(`"move":"`))+len(`"move":"`):], []byte(`"`))
	return string(move)
}

// await reads until a seat has that version, and fails if the searches in it are not that many.
func (s seat) await(version, searches int) (state []byte, turn int, over bool, err error) {
	for {
		if state, err = s.events.ReadBytes('\n'); err != nil {
			return nil, 0, false, err
		}
		head := stateHead.FindSubmatch(state[:min(len(state), 400)])
		if head == nil || string(head[1]) == strconv.Itoa(version-1) {
			continue
		}
		if found := bytes.Count(state, []byte(`"by":`)); string(head[1]) != strconv.Itoa(version) || found != searches {
			return nil, 0, false, fmt.Errorf("a move was lost or doubled: version %s with %d searches, want %d with %d", head[1], found, version, searches)
		}
		return state, int(head[2][0] - '1'), head[3][0] != '0', nil
	}
}

// play moves about once a second, and sends every fifth move again. A move is timed until both players have it.
func (l *loader) play(waitForAll func()) error {
	game, seats, err := l.begin()
	if waitForAll(); err != nil {
		return err
	}
	defer seats[0].stream.Close()
	defer seats[1].stream.Close()
	var sent time.Time
	var body string
	for moves := 0; ; moves++ {
		version := 2 + moves
		if _, _, _, err := seats[0].await(version, moves); err != nil {
			return err
		}
		state, turn, over, err := seats[1].await(version, moves)
		if moves > 0 {
			l.mutex.Lock()
			l.times = append(l.times, time.Since(sent))
			l.mutex.Unlock()
		}
		if err == nil && moves%5 == 1 {
			_, err = l.post(game+"/moves", body, http.StatusConflict)
		}
		if over || err != nil {
			return err
		}
		time.Sleep(time.Second/2 + rand.N(time.Second))
		body, sent = fmt.Sprintf(`{"token":%q,"version":%d,"move":%q}`, seats[turn].token, version, chooseMove(state)), time.Now()
		if _, err := l.post(game+"/moves", body, http.StatusNoContent); err != nil {
			return err
		}
	}
}
