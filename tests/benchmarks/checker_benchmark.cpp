// Times exact dice beside dicelab, where it is installed, and the checker on the examples and on large
// designs.

#include "core/analysis/checker/checker.h"
#include "core/analysis/expression_distribution.h"
#include "core/dice/generator.h"
#include "core/formats/text_form/examples.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTextStream>

using namespace clockmaker;

namespace {

constexpr int stepCount = 5000;

QString bestTimeOf(const std::function<void()>& work)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (int round = 0; round < 3; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, timer.nsecsElapsed());
    }
    return QString::number(static_cast<double>(best) / 1e6, 'f', 2) + " ms";
}

QString dicelabTime(const QByteArray& expression)
{
    constexpr int patience = 10'000;
    QElapsedTimer timer;
    timer.start();
    QProcess dicelab;
    dicelab.start("dicelab", {"--calc"});
    if (!dicelab.waitForStarted())
        return "not installed";
    dicelab.write(expression);
    dicelab.closeWriteChannel();
    if (dicelab.waitForFinished(patience))
        return dicelab.exitCode() == 0 ? QString::number(timer.elapsed()) + " ms" : "failed";
    dicelab.kill();
    dicelab.waitForFinished();
    return "over 10 s";
}

/// Two jumps a step, a tenth of them far. With `withValues`, tables have modifiers and checks remember
/// answers.
Design largeDesign(bool withValues)
{
    dice::Generator generator(1);
    QString text = "clockmaker: 1\nvariables: [{name: bonus, least: 0, most: 3}]\nquestions: [{name: seen}]\n"
                   "flows:\n- name: main\n  steps:\n";
    for (int label = 1; label < stepCount; ++label) {
        const std::int64_t other =
            generator.below(5) == 0 ? 1 + generator.below(stepCount) : std::min(label + 2, stepCount);
        QString rule = "kind: roll, dice: d6, rows: [{faces: 1-3, go: %2}, {faces: 4-6, go: %3}]";
        if (withValues && label % 2 == 0)
            rule = "kind: roll, dice: d6 + bonus, rows: [{faces: 1-4, go: %2}, {faces: 5-9, go: %3}]";
        else if (withValues)
            rule = "kind: check, rows: [{when: seen and bonus > 1, go: %2}, {go: %3}]";
        text += QString("  - {step: %1, " + rule + "}\n").arg(label).arg(label + 1).arg(other);
    }
    return *readDesign((text + QString("  - {step: %1, kind: say, end: yes}\n").arg(stepCount)).toUtf8());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    const auto timeDice = [&out](const QString& expression, const QByteArray& inDicelab) {
        bool exact = false;
        const QString time = bestTimeOf([&] { exact = static_cast<bool>(distributionOf(expression)); });
        out << expression << (exact ? ": exact in " : ": refused in ") << time
            << (inDicelab.isEmpty() ? QString() : "; dicelab " + dicelabTime(inDicelab)) << Qt::endl;
    };
    timeDice("100d6", "sum 100#d6");
    timeDice("50d20kh10", "sum keep high 10 50#d20");
    for (const char* expression :
         {"1000d6", "100d100", "d1000000", "200d20kh100", "1000d1000", "1000d6dl1", "(d100)d100"})
        timeDice(expression, {});

    const auto timeCheck = [&out](const QString& name, const Design& design) {
        qsizetype problems = 0;
        const QString time = bestTimeOf([&] { problems = check(design).size(); });
        out << "check " << name << ": " << time << ", problems: " << problems << Qt::endl;
    };
    for (const QString& name : exampleNames())
        timeCheck(name, *loadExample(name));
    timeCheck("5,000 plain tables", largeDesign(false));
    timeCheck("5,000 steps with values", largeDesign(true));
}
