#include "tests/support/suite.h"

int main(int argc, char** argv) {
    return triptych::test::runSuite(argc, argv);
}
