#include "editor/kit/game/game_exports.h"

#include "core/formats/export/sheet_csv.h"
#include "core/game/dashboard/dispatches.h"
#include "core/game/report/battle_report.h"
#include "core/storage/file_writing.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/story_reader.h"
#include "editor/kit/widgets/file_choice.h"

#include <QDir>
#include <QProgressDialog>

namespace clockmaker {

GameExports::GameExports(OpenGame& game, QWidget* page)
    : QObject(page), m_game(game), m_page(page), m_reader(new StoryReader(this))
{}

void GameExports::askForReport(ReportKind reportKind)
{
    const QString path =
        askWhereToSave(m_page, {.title = reportKind == ReportKind::Chronicle ? tr("Export the chronicle")
                                                                             : tr("Export the battle report"),
                                .name = m_game.game()->record().name,
                                .kinds = {{tr("Web page"), {"html", "htm"}}, {tr("Markdown"), {"md"}}}});
    if (!path.isEmpty())
        writeReport(reportKind, path);
}

void GameExports::askForSheet(int table)
{
    const QString path =
        askWhereToSave(m_page, {.title = tr("Export the sheet"),
                                .name = m_game.game()->position().symbols().tables[table].name,
                                .kinds = {{tr("Tables"), {"csv"}}}});
    // Without the byte order mark, spreadsheets on Windows guess at the encoding.
    if (!path.isEmpty())
        write(path, QChar(QChar::ByteOrderMark) + campaign::sheetAsCsv(m_game.game()->position(), table));
}

void GameExports::writeReport(ReportKind reportKind, const QString& path)
{
    const auto format =
        path.endsWith(".md", Qt::CaseInsensitive) ? game::ReportFormat::Markdown : game::ReportFormat::Html;
    m_reader->read(
        *m_game.game(), [this, reportKind, path, format, played = *m_game.game()](const game::Story& story) {
            write(path, reportKind == ReportKind::Chronicle
                            ? campaign::chronicleOf(*m_game.project().document().design().dashboard, played,
                                                    story, format)
                            : game::battleReport(played, story, format));
        });
    auto* progress = new QProgressDialog(
        reportKind == ReportKind::Chronicle ? tr("Writing the chronicle…") : tr("Writing the battle report…"),
        tr("Cancel"), 0, 100, m_page);
    progress->setMinimumDuration(400);
    connect(progress, &QProgressDialog::canceled, m_reader, &StoryReader::cancel);
    connect(m_reader, &StoryReader::progressed, progress,
            [progress](int percent) { percent < 0 ? progress->deleteLater() : progress->setValue(percent); });
}

void GameExports::write(const QString& path, const QString& text)
{
    const Failure failure = writeFileBytes(path, text.toUtf8());
    emit m_game.told(failure ? failure->toString()
                             : tr("Written to %1.").arg(QDir::toNativeSeparators(path)));
}

} // namespace clockmaker
