// An index outside a vector or a string then stops that board's run.
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
#ifndef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif
// Few headers, since each takes names that a solution may use as globals.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
#include <sys/resource.h>
#include <sys/time.h>
namespace ricochet_probe {
using std::string;
// The C library's functions. Inside this namespace, they clash with no header's declarations.
#ifdef __APPLE__
#define RICOCHET_C(name) __asm__("_" name)
#else
#define RICOCHET_C(name) __asm__(name)
#endif
int fork() RICOCHET_C("fork"), pipe(int*) RICOCHET_C("pipe"), dup2(int, int) RICOCHET_C("dup2"),
    close(int) RICOCHET_C("close"), waitpid(int, int*, int) RICOCHET_C("waitpid");
// Each G or T is the goal in turn. A G gets only a glance after one time-out, and a T after @patience.
const string BOARDS = "@boards", TAG = "@tag";
const int WAIT = @wait, GLANCE = @glance, TOTAL = @total;
const int ILLEGAL_SIGNAL = 4, TRAP_SIGNAL = 5, FAULT_SIGNAL = 11, TIMER_SIGNAL = 27;
bool isBusy, isDone;

long long now() { timeval time; gettimeofday(&time, nullptr); return time.tv_sec * 1000LL + time.tv_usec / 1000; }

// Each board has a process of its own, so no global is kept. Returns "" if there can be none.
template <class Solve> string attempt(Solve solve, const string& cells, int limit) {
    int ends[2], status = 0, child = pipe(ends) ? -1 : fork();
    if (child < 0) return "";
    if (child == 0) {
        itimerval timer = {{0, 0}, {limit / 1000, limit % 1000 * 1000}};
        rlimit none = {0, 0}, gigabyte = {1 << 30, 1 << 30};
        setitimer(ITIMER_PROF, &timer, nullptr), setrlimit(RLIMIT_CORE, &none), setrlimit(RLIMIT_AS, &gigabyte);
        dup2(ends[1], 1), dup2(ends[1], 2);
        std::vector<string> rows(1);
        for (char c : cells) c == '/' ? rows.push_back("") : rows.back().push_back(c);
        long long answer = 0;
        [&]() noexcept { answer = solve(rows); }();
        std::fprintf(stderr, "\n%s%lld", TAG.c_str(), answer);
        std::_Exit(0);
    }
    close(ends[1]);
    string output;
    FILE* from = fdopen(ends[0], "r");
    for (int c; (c = std::fgetc(from)) != EOF; output += char(c)) if (output.size() > 9000) output.erase(0, 8000);
    std::fclose(from);
    waitpid(child, &status, 0);
    size_t at = output.rfind(TAG);
    if (at != string::npos) return output.substr(at + TAG.size());
    int ending = status & 127;
    if (ending == TIMER_SIGNAL || output.find("bad_alloc") != string::npos) return limit < WAIT ? "?" : "T0::";
    for (const char* start : {"what():", "Assertion '", "exception of type "}) {
        if ((at = output.rfind(start)) != string::npos) return "E0::" + output.substr(at, output.find_first_of("\n#", at) - at);
    }
    if (ending == ILLEGAL_SIGNAL || ending == TRAP_SIGNAL) return "E0::Trap (such as a bad index or no return)";
    return ending == FAULT_SIGNAL ? "E0::Segmentation fault" : "E0::";
}

template <class Solve> bool probed(Solve solve) {
    if (isBusy || isDone) return !isBusy;
    isBusy = true;
    std::vector<string> notes;
    long long end = now() + TOTAL;
    for (size_t at = 0, count = 0, timeouts = 0; at < BOARDS.size() && now() < end; at++) {
        if (BOARDS[at] != 'G' && BOARDS[at] != 'T') continue;
        size_t start = BOARDS.rfind(' ', at) + 1, note = 0;
        string cells = BOARDS.substr(start, BOARDS.find(' ', at) - start);
        for (char& c : cells) if (c == 'G' || c == 'T') c = '.';
        cells[at - start] = 'G';
        string outcome = attempt(solve, cells, timeouts < (BOARDS[at] == 'T' ? @patience : 1) ? WAIT : GLANCE);
        if (outcome.empty()) { std::printf("\n%sshared#", TAG.c_str()); break; }
        if (outcome[0] == 'T') timeouts++;
        while (note < notes.size() && notes[note] != outcome) note++;
        bool hasNote = outcome.find(':') != string::npos, isNew = hasNote && note == notes.size();
        if (isNew) notes.push_back(outcome), std::printf("\n%s%zu!%s#", TAG.c_str(), note, outcome.c_str());
        if (isNew || count % 40 == 0) std::printf("\n%s%zu=", TAG.c_str(), count);
        std::printf("%s,", (hasNote ? "!" + std::to_string(note) : outcome).c_str());
        std::fflush(stdout);
        count++;
    }
    std::printf("\n%send#\n", TAG.c_str());
    std::fflush(stdout);
    isBusy = false;
    return isDone = true;
}
}
