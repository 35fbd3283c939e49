#include "core/base/markdown_escape.h"
#include "core/base/tr.h"
#include "core/steps/step_kind.h"
#include "editor/help/manual.h"

#include <QAction>
#include <QWidget>

namespace clockmaker {
namespace {

QString glanceRow(const QString& term, const QString& meaning)
{
    return QString("| **%1** | %2 |")
        .arg(escapedForMarkdown(term.simplified()), escapedForMarkdown(meaning.simplified()));
}

QString glanceTable(const QString& terms, const QString& meanings, const QStringList& rows)
{
    return glanceRow(terms, meanings) + "\n|---|---|\n" + rows.join(u'\n');
}

QStringList keyRows(const QWidget* window)
{
    QStringList rows;
    for (const QWidget* widget : window->findChildren<const QWidget*>() + QList<const QWidget*>{window}) {
        if (!widget->isVisible() || widget->window() != window)
            continue;
        for (const QAction* action : widget->actions()) {
            if (const QString keys = action->shortcut().toString(QKeySequence::NativeText); !keys.isEmpty())
                rows << glanceRow(keys, action->iconText());
        }
    }
    rows.removeDuplicates();
    return rows;
}

} // namespace

ManualPage glancePage(const QWidget* window)
{
    QStringList kinds;
    for (const StepKind kind : allStepKinds)
        kinds << glanceRow(kindInfo(kind).title, kindInfo(kind).purpose);
    const QString title = Tr::tr("Keys and steps");
    const QStringList blocks{
        "# " + escapedForMarkdown(title),
        "## " + escapedForMarkdown(Tr::tr("Keys")),
        escapedForMarkdown(Tr::tr("These work on the page from which you asked for help.")),
        glanceTable(Tr::tr("Key", "of the keyboard"), Tr::tr("What it does"), keyRows(window)),
        "## " + escapedForMarkdown(Tr::tr("Steps and rows")),
        escapedForMarkdown(
            Tr::tr("A flow is a chart of steps, and a step has rows. A row can tell the player "
                   "something, change a value, wait, and jump to another step. The kind of a "
                   "step says how its row is found.")),
        glanceTable(Tr::tr("Kind of step"), Tr::tr("What it does"), kinds)};
    return {"glance", title, {}, blocks.join("\n\n")};
}

} // namespace clockmaker
