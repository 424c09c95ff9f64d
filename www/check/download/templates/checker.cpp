// Checks a solution to Programmers problem 169199. Put this file beside solution.cpp, and run:
//   @command

// An index outside a vector or a string then stops the program, and says so.
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
// libc++ says so only in its slow mode, so that is left to the build that finds the line.
#undef _LIBCPP_HARDENING_MODE
#ifdef RICOCHET_TRACE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#else
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif

// Few headers, since each takes names (visit, count, y1, read) that a solution may use as globals.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/resource.h>
#endif

namespace ricochet_checker {
using std::string;
using Strings = std::vector<string>;

#ifdef _LIBCPP_VERSION
const string COMPILER = "clang++ -stdlib=libc++";
#else
const string COMPILER = "g++";
#endif
const string MARK = "\n#outcome ";
string program, call(Strings& board);
Strings steps;
std::vector<Strings> results;
int seconds;

#ifdef _WIN32
extern "C" void __stdcall Sleep(unsigned long milliseconds);
extern "C" int __stdcall SetConsoleOutputCP(unsigned page);
const string NOWHERE = "NUL", EXEC = "";
void setLimits() {
    _beginthread([](void*) { Sleep(seconds * 1000); std::_Exit(1); }, 0, nullptr);
}
#else
// The C library's functions. Inside this namespace, they clash with no header's declarations.
#ifdef __APPLE__
#define RICOCHET_C(name) __asm__("_" name)
#else
#define RICOCHET_C(name) __asm__(name)
#endif
unsigned alarm(unsigned seconds) RICOCHET_C("alarm");
void* signal(int number, void (*handler)(int)) RICOCHET_C("signal");
const string NOWHERE = "/dev/null", EXEC = "exec ";
void setLimits() {
    alarm(seconds);
    rlimit none = {0, 0}, gigabyte = {1 << 30, 1 << 30};
    setrlimit(RLIMIT_CORE, &none);
#ifdef RICOCHET_TRACE
    signal(14, [](int) { std::abort(); });  // The sanitizer then says where the alarm struck.
#elif !defined(__SANITIZE_ADDRESS__)
    setrlimit(RLIMIT_AS, &gigabyte);
#endif
}
#endif

Strings split(const string& text, char separator) {
    Strings parts(1);
    for (char c : text) c == separator ? parts.push_back("") : parts.back().push_back(c);
    return parts;
}

// Runs in a process of its own. Writes the outcome.
void solve(Strings board) {
    seconds = std::stoi(board[0]);
    board.erase(board.begin());
    setLimits();
    if (!std::freopen(NOWHERE.c_str(), "w", stdout)) std::_Exit(1);
    std::fputs((MARK + call(board)).c_str(), stderr);
    std::fflush(stderr);
    std::_Exit(0);
}

// The end of what a command prints.
string outputOf(const string& command) {
    string tail;
    FILE* child = popen((command + " 2>&1 <" + NOWHERE).c_str(), "r");
    for (int c; child && (c = std::fgetc(child)) != EOF;) {
        tail += char(c);
        if (tail.size() > 200000) tail.erase(0, 100000);
    }
    if (child) pclose(child);
    return tail;
}

// The library's last words about an error, as a line.
string errorIn(const string& output) {
    for (const char* start : {"what():", "Assertion '", "assertion ", "exception of type "}) {
        size_t at = output.rfind(start);
        if (at != string::npos) return "  " + split(output.substr(at), '\n')[0] + "\n";
    }
    return "";
}

// The outcome, then the error.
Strings attempt(int index) {
    std::time_t start = std::time(nullptr);
    string output = outputOf(EXEC + '"' + program + "\" " + std::to_string(index));
    size_t mark = output.rfind(MARK);
    if (mark != string::npos) return {output.substr(mark + MARK.size()), ""};
    bool isLate = std::time(nullptr) - start >= std::atoi(&steps[index][6]);
    if (isLate || output.find("bad_alloc") != string::npos) return {"T", ""};
    return {"E", errorIn(output)};
}

const Strings& resultOn(int index) {
    if (results[index].empty()) results[index] = attempt(index);
    return results[index];
}

// What a second build with AddressSanitizer prints, if there can be one.
string traceOn(int index) {
    if (EXEC.empty()) return "";
    return outputOf(
        "(t=$(mktemp -d); " + COMPILER + " -std=c++17 -g -fsanitize=address -DRICOCHET_TRACE -w '" __FILE__ "' -o $t/c"
        " && ASAN_OPTIONS=handle_abort=1:handle_sigill=1:handle_sigtrap=1:hard_rss_limit_mb=2000 $t/c "
        + std::to_string(index) + "; rm -r $t)");
}

// The error, and the line where the solution fails.
string detailsOn(int index) {
    string details = resultOn(index)[1], trace = traceOn(index);
    if (resultOn(index)[0] == "E") {
        if (details.empty()) details = errorIn(trace);
        if (details.empty()) details = string("  ") + "@exited" + "\n";
    }
    size_t at = trace.find("solution.cpp:", trace.find("ERROR: AddressSanitizer"));
    size_t line = at == string::npos ? 0 : std::atoi(&trace[at + 13]);
    if (line == 0) return details;
    string text = outputOf("sed -n '" + std::to_string(line) + "s/^[[:space:]]*//p' solution.cpp");
    return details + "  solution.cpp:" + std::to_string(line) + ": " + text;
}

void perform(int index) {
    Strings words = split(steps[index], ' ');
    auto arg = [&](size_t place) { return std::stoi(words[place + 1]); };
    if (words[0] == "exit") std::exit(arg(0));
    if (words[0] == "say") {
        std::fputs(&steps[index][4], stdout);
        std::fflush(stdout);
    } else if (words[0] == "do") {
        for (size_t place = 0; place + 1 < words.size(); place++) perform(arg(place));
    } else if (words[0] == "answer") {
        std::printf("%*s", arg(1), resultOn(arg(0))[0].c_str());
    } else if (words[0] == "details") {
        string details = detailsOn(arg(0));
        std::fputs(details.erase(details.find_last_not_of("\r\n") + 1).c_str(), stdout);
    } else {
        bool holds = words[0] == "same" && resultOn(arg(0)) == resultOn(arg(3));
        for (size_t i = 4; words[0] == "if" && i < words.size(); i++) holds |= words[i] == resultOn(arg(0))[0];
        perform(arg(holds ? 1 : 2));
    }
}

// The boards, their answers and the sentences of the report.
const char* const PIECES[] = {"@steps"};

// The compiler picks this `solution` only when there is no other that takes the board.
struct Missing { Missing(Strings&) {} };
string describe(Missing) { return "M"; }
string describe(long long answer) { return std::to_string(answer); }
}
ricochet_checker::Missing solution(ricochet_checker::Missing missing) { return missing; }

int main(int count, char** args) {
    using namespace ricochet_checker;
    string text;
    for (const char* piece : PIECES) text += piece;
    if (count == 2) {
        size_t start = 0;
        for (int index = std::atoi(args[1]); index > 0; index--) start = text.find('\t', start) + 1;
        solve(split(text.substr(start + 6, text.find('\t', start) - start - 6), ' '));
    }
    steps = split(text, '\t');
#ifdef _WIN32
    SetConsoleOutputCP(65001);
#endif
    program = args[0];
    results.resize(steps.size());
    std::printf("%s solution.cpp\n", "@checking");
    perform(steps.size() - 1);
}

// The solution comes last, so that its macros (such as `#define int long long`) change nothing above.
#define main ricochet_unused_main
#include "solution.cpp"
#undef int

std::string ricochet_checker::call(Strings& board) { return ricochet_checker::describe(::solution(board)); }
