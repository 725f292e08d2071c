#pragma once

#include <QTest>

namespace triptych::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();
bool registerSuite(const char* name, SuiteFactory factory);

/// Runs the suite that the first argument names, and gives Qt Test the other arguments.
int runSuite(int argc, char** argv);

} // namespace triptych::test

/// Makes a Qt Test class a test of its own for CTest. The build finds suites by this macro.
#define TRIPTYCH_SUITE(Class)                                                                                          \
    const bool registered##Class =                                                                                     \
        triptych::test::registerSuite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
