#include "tests/chart_content/chart_outline.h"

#include <set>

namespace clockmaker::testing {
namespace {

using print::ChartBox;
using print::ChartExit;

QString outlineOf(const QList<ChartExit>& exits)
{
    QString text;
    for (const ChartExit& exit : exits) {
        text += QString(" %1->#%2").arg(withoutStyle(exit.label.text)).arg(exit.to);
        if (exit.line >= 0)
            text += QString(":%1").arg(exit.line);
    }
    return text;
}

QString bracketed(const char* name, const print::ChartWords& words)
{
    const QString footnote = words.footnote.isEmpty() ? QString() : " ^" + toBoldMarkup(words.footnote);
    return words.isEmpty() ? QString() : QString(" %1[%2%3]").arg(name, toBoldMarkup(words.text), footnote);
}

QStringList faultsOf(const print::ChartContent& content, const ChartBox& box, int index)
{
    const auto boxAt = [&content](int at) {
        return at >= 0 && std::cmp_less(at, content.boxes.size())
                   ? &content.boxes[static_cast<std::size_t>(at)]
                   : nullptr;
    };
    QStringList faults;
    if (box.parent != -1 && (box.parent >= index || !boxAt(box.parent) || !boxAt(box.parent)->isFrame()))
        faults << "is not after its frame";
    QList<ChartExit> exits = box.exits;
    for (const print::ChartLine& line : box.lines) {
        exits += line.exits;
        if (!line.cells.isEmpty() && line.cells.size() != box.columns.size())
            faults << "has cells that do not match its columns";
    }
    for (const ChartExit& exit : std::as_const(exits)) {
        const ChartBox* target = boxAt(exit.to);
        if (!target || exit.line >= target->lines.size() || target->shape > ChartBox::Shape::Band ||
            target->shape == ChartBox::Shape::Start)
            faults << "has an exit that dangles";
    }
    if (box.shape == ChartBox::Shape::Question &&
        (box.exits.size() != 2 || box.exits[0].sense != ChartExit::Sense::Yes ||
         box.exits[1].sense != ChartExit::Sense::No))
        faults << "lacks a Yes and a No";
    const bool ends = box.shape == ChartBox::Shape::Ending || box.shape == ChartBox::Shape::Nothing;
    if ((ends && !exits.isEmpty()) || (box.shape == ChartBox::Shape::Action && exits.isEmpty()))
        faults << "has the wrong shape for its exits";
    return faults;
}

} // namespace

print::ChartContent contentOf(const Design& design, const PrintSettings& settings)
{
    return print::chartContentOf(print::PrintedDesign(design, settings));
}

QString outlineOf(const print::ChartContent& content)
{
    static const QStringList shapes{"Start",   "Question", "Table", "Action", "Ending",  "Nothing", "Band",
                                    "Section", "Note",     "Title", "Key",    "Picture", "Map"};
    QString text = bracketed("", content.title) + bracketed("", content.subtitle) + u'\n';
    int index = 0;
    for (const ChartBox& box : content.boxes) {
        text += QString("#%1 in %2 %3 %4")
                    .arg(index++)
                    .arg(box.parent)
                    .arg(shapes[static_cast<int>(box.shape)], box.number) +
                bracketed("", box.title) + bracketed("badge", box.badge) + bracketed("lead", box.lead) +
                bracketed("foot", box.foot) + box.columns.join(u'|') + outlineOf(box.exits) + u'\n';
        for (const print::ChartLine& line : box.lines) {
            text += "    " + line.marker + bracketed("", line.when) + line.cells.join(u'|') +
                    bracketed(line.continues ? "..." : "=", line.result) + outlineOf(line.exits) + u'\n';
        }
    }
    return text;
}

QString contentFaults(const print::ChartContent& content)
{
    QStringList faults;
    std::set<std::tuple<FlowId, StepId, RowId, ItemId, int>> keys;
    int index = 0;
    for (const ChartBox& box : content.boxes) {
        QStringList own = faultsOf(content, box, index);
        const Place& owner = box.key.owner;
        if (!keys.emplace(owner.flow, owner.step, owner.row, owner.item, box.key.part).second)
            own << "has another's key";
        for (const QString& fault : std::as_const(own))
            faults << QString("#%1 %2").arg(index).arg(fault);
        ++index;
    }
    return faults.isEmpty() ? QString() : faults.join(u'\n') + u'\n' + outlineOf(content);
}

} // namespace clockmaker::testing
