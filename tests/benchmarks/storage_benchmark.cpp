#include "core/formats/text_form/text_form.h"
#include "core/model/edits.h"
#include "core/model/naming.h"
#include "core/storage/project_file.h"
#include "tests/support/tangled_flow.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

using namespace clockmaker;

namespace {

/// One flow of Roll steps, each with three rows that jump.
Design largeDesign(int steps)
{
    Design design;
    design.title = "Large";
    addFlow(design, "Main");
    Flow& flow = design.flows.first();
    for (int number = 1; number <= steps; ++number)
        flow.steps << Step{
            .id = design.newId<StepId>(),
            .label = QString::number(number),
            .title = "The enemy attacks",
            .text = {"The enemy's wing has reached the Critical Point. Roll to see what follows."},
            .rule = RollRule{.dice = {"d6"}},
            .position = QPoint(number % 50 * 300, number / 50 * 200)};
    for (int index = 0; index < steps; ++index) {
        for (int row = 0; row < 3; ++row)
            flow.steps[index].rows << Row{
                .id = design.newId<RowId>(),
                .letter = letterAt(row),
                .label = "Strong attack",
                .text = {"The attack is in earnest, and he backs it up."},
                .faces = {{QString("%1-%2").arg((2 * row) + 1).arg((2 * row) + 2)}},
                .exit = {.jumps = {Jump{{flow.steps[(index + row + 1) % steps].id}}}}};
    }
    flow.start = flow.steps.value(0).id;
    return design;
}

game::GameRecord longGame(const Design& design, std::uint32_t answers)
{
    constexpr std::uint32_t answersInATurn = 50;
    game::GameRecord record{.name = "Long", .revisions = {design}, .head = {answers}};
    for (std::uint32_t parent = 0; parent < answers; ++parent)
        record.entries << game::StoredEntry{{parent},
                                            QByteArray(100, 'e'),
                                            parent % answersInATurn == 0 ? QByteArray(2000, 's')
                                                                         : QByteArray()};
    return record;
}

/// Prints the median of five runs. `work` says whether it succeeded.
void measure(const char* what, const std::function<bool()>& work)
{
    std::array<qint64, 5> nanoseconds{};
    for (qint64& time : nanoseconds) {
        QElapsedTimer timer;
        timer.start();
        if (!work())
            qFatal("Failed: %s", what);
        time = timer.nsecsElapsed();
    }
    std::ranges::sort(nanoseconds);
    QTextStream(stdout) << what << ": " << QString::number(static_cast<double>(nanoseconds[2]) / 1e6, 'f', 1)
                        << " ms\n";
}

} // namespace

int main()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.clockmaker");
    const Design design = largeDesign(5000);
    const QByteArray text = writeDesign(design);
    measure("write 5,000 steps as text", [&] { return writeDesign(design) == text; });
    measure("read 5,000 steps from text", [&] { return static_cast<bool>(readDesign(text)); });
    measure("create a project of 5,000 steps",
            [&] { return !ProjectFile::create(path, {writeOfDesign(design)}); });
    measure("open it", [&] {
        const auto project = ProjectFile::open(path, ProjectFile::Access::Write);
        return project && (*project)->overview();
    });

    const auto project = std::move(*ProjectFile::open(path, ProjectFile::Access::Write));
    Design edited = design;
    edited.flows.first().steps.last().title = "Edited";
    const Change change = difference(design, edited);
    measure("save one edit", [&] { return !project->write({DesignWrite{change, edited.lastId}}); });

    const QString gamePath = folder.filePath("game.clockmaker");
    ProjectFile::create(gamePath, {writeOfGame({1}, longGame(largeDesign(50), 100'000))});
    measure("open a project and load its game of 100,000 answers", [&] {
        const auto played = ProjectFile::open(gamePath, ProjectFile::Access::Write);
        return played && (*played)->overview() && (*played)->game({1});
    });

    for (const int steps : {5000, 50'000}) {
        const QByteArray source = writeDesign(testing::tangledFlow(steps, 1));
        const QString made = folder.filePath("made.clockmaker");
        measure(qPrintable(QString("make a project from the text of %1 steps").arg(steps)), [&] {
            QFile::remove(made);
            const Result<Design> read = readDesign(source);
            return read && !ProjectFile::create(made, {writeOfDesign(*read)});
        });
    }
}
