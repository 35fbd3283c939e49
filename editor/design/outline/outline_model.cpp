#include "editor/design/outline/outline_model.h"

#include "core/base/tr.h"
#include "core/edits/known_values.h"
#include "core/model/lookup.h"
#include "editor/design/outline/flow_tree.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/plain_text.h"

namespace clockmaker {
namespace {

QString remarkOn(const Design& design, const Referent& part)
{
    if (const Flow* flow = findById(design.flows, part.flow))
        return QString::number(flow->steps.size());
    if (const Sheet* sheet = findById(design.sheets, part.item);
        sheet && (sheet->kind == Sheet::Kind::Plain || sheet->kind == Sheet::Kind::Links))
        return QString::number(sheet->records.size());
    if (const Deck* deck = findById(design.decks, part.item))
        return QString::number(deck->cards.size());
    if (const Variable* setting = findById(design.settings, part.item))
        return setting->type.kind == ValueType::Kind::YesNo
                   ? literalLabel(design, setting->type, setting->value)
                   : setting->value.text;
    return {};
}

bool hasErrorsIn(const QList<Problem>& problems, const Referent& part)
{
    return std::ranges::any_of(problems, [&part](const Problem& problem) {
        return problem.severity == Problem::Severity::Error &&
               (part.flow ? problem.place.flow == part.flow : problem.place.item == part.item);
    });
}

QString iconOfPart(const Design& design, const PartSummary& part, const PartKindInfo& info)
{
    if (!part.origin.isEmpty())
        return QStringLiteral("link");
    const Sheet* sheet = findById(design.sheets, part.part.item);
    return sheet && sheet->kind == Sheet::Kind::Links ? QStringLiteral("map") : info.iconName;
}

QString iconInTree(const FlowTreeLine& line, const QString& ordinary)
{
    if (line.isRepeat)
        return QStringLiteral("call");
    switch (line.starter) {
    case FlowTreeLine::Starter::Phase: return QStringLiteral("clock");
    case FlowTreeLine::Starter::Action: return QStringLiteral("action");
    case FlowTreeLine::Starter::Trigger: return QStringLiteral("trigger");
    case FlowTreeLine::Starter::None: break;
    }
    return ordinary;
}

/// `flows` has an entry for each flow of the design, in its order.
QList<OutlineEntry> asTree(const Design& design, const QList<OutlineEntry>& flows)
{
    constexpr qsizetype mostNamed = 8;
    QList<OutlineEntry> entries;
    for (const FlowTreeLine& line : flowTree(design)) {
        OutlineEntry& entry = entries.emplaceBack(flows[line.flow - design.flows.data()]);
        entry.parent = line.parent;
        entry.depth = line.depth;
        entry.isRepeat = line.isRepeat;
        entry.iconName = iconInTree(line, entry.iconName);
        if (line.isRepeat)
            entry.remark.clear();
        if (!line.runBy.isEmpty()) {
            const QString callers =
                line.runBy.mid(0, mostNamed).join(", ") + (line.runBy.size() > mostNamed ? "…" : "");
            //: %1 lists flows, phases, actions and triggers.
            entry.toolTip += u'\n' + Tr::tr("Run by %1").arg(callers);
        }
    }
    return entries;
}

bool changesCalls(const Change::StepSwap& swap)
{
    return swap.before && swap.after && flowsRunBy(*swap.before) != flowsRunBy(*swap.after);
}

QList<OutlineEntry> outlineOf(const Document& document)
{
    const QList<PartSummary> parts = partsOf(document.design());
    QList<OutlineEntry> entries;
    for (const PartKindInfo& info : partKinds()) {
        const auto ofKind = std::ranges::equal_range(parts, info.kind, {}, &PartSummary::kind);
        if (ofKind.empty() && !info.alwaysListed)
            continue;
        entries << OutlineEntry{.role = OutlineEntry::Role::Heading,
                                .kind = info.kind,
                                .title = info.heading,
                                .remark = QString::number(ofKind.size()),
                                .toolTip = info.purpose};
        if (ofKind.empty())
            entries << OutlineEntry{
                .role = OutlineEntry::Role::NoneYet, .kind = info.kind, .title = Tr::tr("None yet")};
        QList<OutlineEntry> listed;
        for (const PartSummary& part : ofKind) {
            const bool own = part.origin.isEmpty();
            listed << OutlineEntry{.kind = info.kind,
                                   .part = part.part,
                                   .title = part.title,
                                   .iconName = iconOfPart(document.design(), part, info),
                                   .remark = remarkOn(document.design(), part.part),
                                   .toolTip = own ? part.title
                                                  : Tr::tr("%1, from “%2”").arg(part.title, part.origin),
                                   .hasErrors = hasErrorsIn(document.problems(), part.part)};
        }
        entries << (info.kind == PartKind::Flow ? asTree(document.design(), listed) : listed);
    }
    return entries;
}

} // namespace

QList<PartKindInfo> partKinds()
{
    return {
        {PartKind::Flow, "design", Tr::tr("Flows"), Tr::tr("Add a flow"), Tr::tr("New flow"),
         Tr::tr("A chart of steps: a logic tree, a set of paragraphs or a table."), true},
        {PartKind::Sheet, "sheet", Tr::tr("Sheets"), Tr::tr("Add a sheet"), Tr::tr("New sheet"),
         Tr::tr("A table of units, nations or men."), true},
        {PartKind::Deck, "draw", Tr::tr("Decks"), Tr::tr("Add a deck"), Tr::tr("New deck"),
         Tr::tr("Cards to draw from."), true},
        {PartKind::Setting, "setting", Tr::tr("Settings"), Tr::tr("Add a setting"), Tr::tr("New setting"),
         Tr::tr("An option or house rule, chosen before a game."), true},
        {PartKind::Variable, "variable", Tr::tr("Variables"), Tr::tr("Add a variable"),
         Tr::tr("New variable"), Tr::tr("A value that changes during a game."), true},
        {PartKind::Question, "help", Tr::tr("Questions"), Tr::tr("Add a question"), Tr::tr("New question"),
         Tr::tr("Something about the tabletop, asked when a rule needs it.")},
        {PartKind::Event, "event", Tr::tr("Events"), Tr::tr("Add an event"), Tr::tr("New event"),
         Tr::tr("Something on the tabletop that a row can wait for.")},
        {PartKind::Formula, "formula", Tr::tr("Formulas"), Tr::tr("Add a formula"), Tr::tr("New formula"),
         Tr::tr("A sum or a condition with a name.")},
        {PartKind::Lookup, "lookup", Tr::tr("Look-ups"), Tr::tr("Add a look-up"), Tr::tr("New look-up"),
         Tr::tr("A chart to cross-index, with one or two axes.")},
        {PartKind::List, "list", Tr::tr("Lists"), Tr::tr("Add a list of names"), Tr::tr("New list"),
         Tr::tr("The names that a value can be one of: cautious, bold, rash.")},
        {PartKind::Clock, "clock", Tr::tr("Clocks"), Tr::tr("Add a clock"), Tr::tr("New clock"),
         Tr::tr("Counts turns, and has a turn sequence.")},
        {PartKind::Action, "action", Tr::tr("Actions"), Tr::tr("Add an action"), Tr::tr("New action"),
         Tr::tr("A flow that the player may start at any time.")},
        {PartKind::Trigger, "trigger", Tr::tr("Triggers"), Tr::tr("Add a trigger"), Tr::tr("New trigger"),
         Tr::tr("A flow that runs as soon as a condition comes true.")},
        {PartKind::WorkedExample, "tick", Tr::tr("Worked examples"), Tr::tr("Add a worked example"),
         Tr::tr("New example"), Tr::tr("Given these dice and answers, expect this result.")},
    };
}

OutlineModel::OutlineModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_entries(outlineOf(document))
{
    connect(&document, &Document::problemsChanged, this, &OutlineModel::refresh);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.frame || !change.orders.isEmpty() || std::ranges::any_of(change.steps, changesCalls))
            refresh();
    });
}

QModelIndex OutlineModel::indexOf(const Referent& part) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&part](const OutlineEntry& each) { return each.part == part && !each.isRepeat; });
    if (found == m_entries.end() || found->role != OutlineEntry::Role::Part)
        return {};
    return index(static_cast<int>(found - m_entries.begin()));
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole))
        return entry(index).title;
    if (index.isValid() && role == Qt::ToolTipRole)
        return plainToolTip(entry(index).toolTip);
    return {};
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    if (entry(index).role != OutlineEntry::Role::Part)
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const Result<Design> result = retitled(*m_document.compiled(), entry(index).part, value.toString());
    if (result)
        m_document.edit(tr("Rename"), [&result](Design& design) { design = *result; });
    else
        m_document.tell(result.error().message);
    return static_cast<bool>(result);
}

bool OutlineModel::moveRows(const QModelIndex& /*sourceParent*/, int sourceRow, int /*count*/,
                            const QModelIndex& /*destinationParent*/, int destinationChild)
{
    // It goes as far as the last of its siblings that it was dragged past.
    const int direction = destinationChild > sourceRow ? 1 : -1;
    const int furthest =
        std::clamp(direction > 0 ? destinationChild - 1 : destinationChild, 0, rowCount() - 1);
    for (int row = furthest; row != sourceRow; row -= direction) {
        if (areSiblings(sourceRow, row)) {
            moveTo(sourceRow, row);
            break;
        }
    }
    return true;
}

void OutlineModel::move(const QModelIndex& index, int direction)
{
    for (int row = index.row() + direction; index.isValid() && row >= 0 && row < rowCount();
         row += direction) {
        if (areSiblings(index.row(), row)) {
            moveTo(index.row(), row);
            return;
        }
    }
}

bool OutlineModel::areSiblings(int row, int other) const
{
    const OutlineEntry& a = m_entries.at(row);
    const OutlineEntry& b = m_entries.at(other);
    return a.role == b.role && a.kind == b.kind && a.parent == b.parent;
}

void OutlineModel::moveTo(int row, int sibling)
{
    const Referent part = m_entries.at(row).part;
    const QList<Flow>& flows = m_document.design().flows;
    const int places = part.flow
                           ? indexOfId(flows, m_entries.at(sibling).part.flow) - indexOfId(flows, part.flow)
                           : sibling - row;
    m_document.edit(tr("Reorder"), [&](Design& design) { movePart(design, part, places); });
}

void OutlineModel::refresh()
{
    QList<OutlineEntry> entries = outlineOf(m_document);
    // Without a reset, a title that is being typed survives the checker's reports.
    if (std::ranges::equal(entries, m_entries, {}, &OutlineEntry::part, &OutlineEntry::part)) {
        m_entries = std::move(entries);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

} // namespace clockmaker
