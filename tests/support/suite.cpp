#include "tests/support/suite.h"

#include <iostream>
#include <map>

namespace triptych::test {
namespace {

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, SuiteFactory factory) {
    return suites().emplace(name, factory).second;
}

int runSuite(int argc, char** argv) {
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        std::cerr << "Name one suite:\n";
        for (const auto& [name, factory] : suites())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace triptych::test
