// Checks a solution to Programmers problem 169199. Put this file beside solution.cpp, and run:
//   @command

// An index outside a vector or a string then stops the program, and says so.
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
#ifndef _LIBCPP_HARDENING_MODE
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

const int SECONDS = std::atoi("@seconds");
const string MARK = "\n#outcome ";
extern const Strings NAMES, ANSWERS, BOARDS, LINKS, MISTAKES, PATTERNS;
long long call(Strings& board);

#ifdef _WIN32
extern "C" void __stdcall Sleep(unsigned long milliseconds);
extern "C" int __stdcall SetConsoleOutputCP(unsigned page);
const string REDIRECT = " 2>&1 <NUL";
void setLimits() {
    _beginthread([](void*) { Sleep(SECONDS * 1000); std::_Exit(1); }, 0, nullptr);
}
#else
extern "C" unsigned alarm(unsigned seconds);
const string REDIRECT = " 2>&1 </dev/null";
void setLimits() {
    alarm(SECONDS);
    rlimit none = {0, 0}, gigabyte = {1 << 30, 1 << 30};
    setrlimit(RLIMIT_CORE, &none);
#ifndef __SANITIZE_ADDRESS__
    setrlimit(RLIMIT_AS, &gigabyte);
#endif
}
#endif

Strings split(const string& text, char separator) {
    Strings parts(1);
    for (char c : text) c == separator ? parts.push_back("") : parts.back().push_back(c);
    return parts;
}

// Runs in a process of its own. Writes the outcome, then any details.
void solveBoard(int index) {
    setLimits();
    std::freopen(REDIRECT.substr(REDIRECT.find('<') + 1).c_str(), "w", stdout);
    Strings board = split(BOARDS[index], ' ');
    string result;
    try {
        result = std::to_string(call(board));
    } catch (const std::bad_alloc&) {
        result = "limit";
    } catch (const std::exception& error) {
        result = string("error\n") + error.what();
    }
    std::fputs((MARK + result).c_str(), stderr);
    std::fflush(stderr);
    std::_Exit(0);
}

// The outcome (an answer, "error" or "limit"), then an error's details.
Strings attempt(const string& program, size_t index) {
    std::time_t start = std::time(nullptr);
    string command = '"' + program + "\" " + std::to_string(index) + REDIRECT, tail;
#ifndef _WIN32
    command = "exec " + command;
#endif
    FILE* child = popen(command.c_str(), "r");
    for (int c; child && (c = std::fgetc(child)) != EOF;) {
        tail += char(c);
        if (tail.size() > 4000) tail.erase(0, 2000);
    }
    if (child) pclose(child);
    size_t mark = tail.rfind(MARK);
    if (mark != string::npos) return split(tail.substr(mark + MARK.size()), '\n');
    if (std::time(nullptr) - start >= SECONDS) return {"limit"};
    Strings lines = split(tail.erase(tail.find_last_not_of('\n') + 1), '\n');
    if (lines.back().empty()) return {"error", "@exited"};
    return {"error", "@exited", lines.back()};
}

bool allows(const string& choice, const string& outcome) {
    if (choice.back() != '+') return choice == "*" || choice == outcome;
    return outcome[0] >= '0' && outcome[0] <= '9' && std::stoll(outcome) >= std::stoll(choice);
}

// The one mistake whose pattern allows every outcome.
string diagnose(const Strings& outcomes) {
    string fitting;
    for (const string& pattern : PATTERNS) {
        Strings choices = split(pattern, ' ');
        bool fits = true;
        for (size_t i = 0; fits && i < outcomes.size(); i++) {
            fits = false;
            for (const string& choice : split(choices[i + 1], ',')) fits |= allows(choice, outcomes[i]);
        }
        if (!fits) continue;
        const string& mistake = MISTAKES[std::stoi(choices[0])];
        if (!fitting.empty() && fitting != mistake) return "@unknown";
        fitting = mistake;
    }
    return fitting.empty() ? "@unknown" : fitting;
}

int check(const string& program) {
#ifdef _WIN32
    SetConsoleOutputCP(65001);
#endif
    Strings outcomes;
    string reports, kinds;
    for (size_t index = 0, limits = 0; index < BOARDS.size(); index++) {
        Strings result = attempt(program, index);
        const string& outcome = result[0];
        outcomes.push_back(outcome);
        string actual = outcome == "error" ? "@error" : outcome == "limit" ? "@limit" : outcome;
        string verdict = "@expected" + ANSWERS[index] + "@actual" + actual;
        std::puts((NAMES[index] + " " + (outcome == ANSWERS[index] ? "@passed" : verdict)).c_str());
        std::fflush(stdout);
        string kind = actual == outcome ? "wrong" : outcome;
        if (outcome != ANSWERS[index] && kinds.find(kind) == string::npos) {
            kinds += kind;
            reports += "\n" + NAMES[index] + "\n";
            for (const string& row : split(BOARDS[index], ' ')) reports += row + "\n";
            result[0] = verdict;
            for (const string& line : result) reports += line + "\n";
            reports += LINKS[index] + "\n";
        }
        if (outcomes.back() == "limit" && ++limits == 2) {
            std::puts("@stopped");
            break;
        }
    }
    std::puts((reports + "\n" + (reports.empty() ? "@allPassed" : diagnose(outcomes))).c_str());
    return reports.empty() ? 0 : 1;
}

const Strings NAMES = {"@names"};
const Strings ANSWERS = {"@answers"};
const Strings BOARDS = {"@boards"};
const Strings LINKS = {"@links"};
const Strings MISTAKES = {"@mistakes"};
// A mistake's index, then the outcomes that it can give on each board.
const Strings PATTERNS = {"@patterns"};
}

int main(int count, char** args) {
    if (count == 2) ricochet_checker::solveBoard(std::atoi(args[1]));
    return ricochet_checker::check(args[0]);
}

// The solution comes last, so that its macros (such as `#define int long long`) change nothing above.
#define main ricochet_unused_main
#include "solution.cpp"
#undef int

long long ricochet_checker::call(Strings& board) { return ::solution(board); }
