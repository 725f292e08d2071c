#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <span>
#include <vector>

namespace triptych::test {

/// What the program really plays, taken from the null sink that tests/on_screen.sh sets up.
class Recording {
public:
    Recording();
    ~Recording();

    /// False where there is no such sink.
    [[nodiscard]] bool running() const { return running_; }
    /// How many samples there are so far. The other functions look at those from `from` on.
    [[nodiscard]] qsizetype length() const;
    /// From 0 to 1.
    [[nodiscard]] double peak(qsizetype from = 0) const;
    /// Whether each of these pitches, in Hz, stands out from the others in turn.
    [[nodiscard]] bool holdsTune(const std::vector<double>& pitches, qsizetype from = 0) const;

private:
    [[nodiscard]] std::vector<double> samples(qsizetype from) const;

    QTemporaryDir folder_;
    QProcess recorder_;
    bool running_ = false;
};

} // namespace triptych::test
