#include "editor/ui/application.h"
#include "editor/ui/language.h"
#include "runtime/gl/renderer.h"
#include "tests/bench/bench.h"
#include "tests/bench/programs.h"
#include "tests/bench/window.h"

#include <QApplication>

#include <iostream>

namespace triptych::bench {
namespace {

std::map<std::string, void (*)()>& areas() {
    static std::map<std::string, void (*)()> all;
    return all;
}

int runAreas(std::string_view prefix) {
    const auto chosen = [&](const auto& area) { return area.first.starts_with(prefix); };
    if (std::ranges::none_of(areas(), chosen)) {
        std::cerr << "Name one of these, or the beginning of several:\n";
        for (const auto& [name, run] : areas())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    std::cout << "| work | Triptych | against | theirs | ratio |\n| --- | ---: | --- | ---: | ---: |\n";
    for (const auto& area : areas())
        if (chosen(area))
            area.second();
    return 0;
}

} // namespace

bool registerArea(const char* name, void (*run)()) {
    return areas().emplace(name, run).second;
}

} // namespace triptych::bench

int main(int argc, char** argv) {
    using namespace triptych;
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == bench::measureOption && argc > 2)
        return bench::measureProgram(argv + 2);
    requestOpenGL();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    nameApplication();
    setUpApplication();
    applyLanguage("en");
    if (first == bench::firstFrameOption && argc > 2)
        return bench::showFirstFrame(argv[2]);
    try {
        return bench::runAreas(first);
    } catch (const std::exception& error) {
        std::cerr << "bench: " << error.what() << '\n';
        return 1;
    }
}
