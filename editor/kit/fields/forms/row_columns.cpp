#include "editor/kit/fields/forms/row_columns.h"

#include "core/analysis/shown_chances.h"
#include "core/edits/roll_dice.h"
#include "core/edits/roll_faces.h"
#include "core/steps/roll.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/forms/exit_form.h"

namespace clockmaker {
namespace {

const QString nothingInCell = QStringLiteral("–");

bool showsWaits(const Step& step, GridWidth room)
{
    if (room == GridWidth::Wide)
        return faceColumns(step) < 2;
    const bool isCrowded =
        faceColumns(step) > 1 || (!step.uses(RowField::Faces) && !step.uses(RowField::Weight));
    return !isCrowded &&
           std::ranges::any_of(step.rows, [](const Row& row) { return !row.exit.waits.isEmpty(); });
}

/// Whether its faces are shown in words, which need more room than numbers.
bool hasWordedFaces(const Step& step)
{
    const auto* roll = std::get_if<RollRule>(&step.rule);
    return roll && (roll->against || poolPartsOf(roll->dice).test || !faceValuesOf(step).isEmpty());
}

bool showsEffects(const Step& step, GridWidth room)
{
    return room == GridWidth::Wide &&
           std::ranges::any_of(step.rows, [](const Row& row) { return !row.effects.isEmpty(); });
}

QStringList partsOfList(const QString& written)
{
    QStringList parts;
    for (const QString& part : written.split(u','))
        parts << part.simplified();
    parts.removeAll(QString());
    return parts;
}

} // namespace

RowColumns::RowColumns(Binding<Step> step, GridWidth room) : m_binding(std::move(step)), m_room(room)
{
    follow(m_binding.document(), this, [this] {
        m_step = m_binding.get();
        const Wording words = m_binding.wording().inStep(m_step.id);
        m_chances.clear();
        for (qsizetype column = 0; column < std::max<qsizetype>(1, faceColumns(m_step)); ++column)
            m_chances << shownChances(words.scope(), m_step, column).rows;
    });
}

QString RowColumns::shapeOf(const Step& step, GridWidth room)
{
    QString shape = kindInfo(step.kind()).key;
    for (const bool shows :
         {showsWaits(step, room), showsEffects(step, room), step.gives.isEmpty(), hasWordedFaces(step)})
        shape += shows ? u'+' : u'-';
    for (const Literal& column : gridColumnsOf(step))
        shape += u'\n' + column.text;
    return shape;
}

QList<GridColumn> RowColumns::columns() const
{
    const bool isWide = m_room == GridWidth::Wide;
    const qsizetype faces = faceColumns(m_step);
    const GridColumn label = typed({.title = tr("Label")}, &Row::label);
    QList<GridColumn> all{
        typed({.width = 20, .role = TextRole::Secondary, .tone = Tone::Secondary}, &Row::letter)};
    all.first().write = {};
    if (faces > 1)
        all << label;
    for (qsizetype column = 0; column < faces; ++column) {
        all << facesColumn(column);
        if (isWide)
            all << oddsColumn(column);
    }
    if (faces == 0 && !m_step.uses(RowField::Weight))
        all << testColumn();
    if (faces < 2)
        all << label;
    if (isWide && faces < 2)
        all << typed({.title = tr("What the player reads")},
                     [](Row& row) -> QString& { return row.text.text; });
    if (!m_step.gives.isEmpty() && (isWide || faces < 2))
        all << valueColumn();
    if (showsEffects(m_step, m_room))
        all << effectsColumn();
    if (isWide)
        all << outcomeColumn();
    if (showsWaits(m_step, m_room))
        all << waitColumn();
    if (isWide || faces < 3)
        all << jumpColumn();
    if (!isWide && (faces == 1 || m_step.uses(RowField::Weight)))
        all << oddsColumn(0);
    return all;
}

int RowColumns::firstToFill() const
{
    return faceColumns(m_step) == 0 && !m_step.uses(RowField::Weight) ? 2 : 1;
}

void RowColumns::changeRow(Design& design, int index, const std::function<void(Row&)>& change) const
{
    const Place& place = m_binding.scope().place;
    if (Step* step = findStep(design, place.flow, place.step); step && index < step->rows.size())
        change(step->rows[index]);
}

GridColumn RowColumns::typed(GridColumn column, const std::function<QString&(Row&)>& field) const
{
    const QString label = column.title.isEmpty() ? tr("Letter") : column.title;
    const auto read = [field](Row row) { return field(row); };
    const auto write = [field](Row& row, const QString& text) { field(row) = text; };
    column.text = [this, read](int row) { return read(rowAt(row)); };
    column.type = [=, this](int row, const QString& text) {
        bound(row).part<QString>(label, read, write).called(label).type(text);
    };
    column.write = [this, write](Design& design, int index, const QString& text) {
        changeRow(design, index, [&](Row& row) { write(row, text); });
    };
    return column;
}

GridColumn RowColumns::facesColumn(qsizetype column) const
{
    const QList<Literal> names = gridColumnsOf(m_step);
    const int width = m_room == GridWidth::Wide ? 72 : (names.size() > 1 ? 58 : 48);
    GridColumn cells = typed({.title = names.isEmpty() ? tr("Faces") : humanised(names[column].text),
                              .width = hasWordedFaces(m_step) ? 0 : width,
                              .role = TextRole::Strong,
                              .tone = Tone::Dice},
                             [column](Row& row) -> QString& {
                                 setFaces(row, column, row.faces.value(column));
                                 return row.faces[column].text;
                             });
    cells.source = cells.text;
    // Faces that gain or lose a value can rebuild the grid, so they wait until they are finished.
    cells.commit = cells.type;
    cells.type = [store = cells.commit, stored = cells.source](int row, const QString& text) {
        if (!text.contains(u'{') && !stored(row).contains(u'{'))
            store(row, text);
    };
    cells.text = [this, column](int row) {
        const auto* roll = std::get_if<RollRule>(&m_step.rule);
        return roll ? m_binding.wording().inStep(m_step.id).faces(*roll, rowAt(row).faces.value(column))
                    : QString();
    };
    cells.trouble = [this, column](int row) {
        const QString faces = rowAt(row).faces.value(column).text;
        if (!parseFacePattern(faces))
            return tr(
                "Write faces as 1-3, or 1,3,5, or 7+, or 2 or less. For a name, click “Faces from a value”.");
        return problemWith(m_binding.document(), bound(row).scope().place, faces).value_or(Problem{}).message;
    };
    return cells;
}

GridColumn RowColumns::oddsColumn(qsizetype column) const
{
    const bool isWide = m_room == GridWidth::Wide;
    return {.title = faceColumns(m_step) > 1 ? QString() : tr("Odds"),
            .width = isWide ? 56 : 40,
            .role = TextRole::Secondary,
            .tone = Tone::Secondary,
            .alignment = isWide ? Qt::AlignLeft : Qt::AlignRight,
            .text = [this, column](int row) {
                const std::optional<double> chance = m_chances.value(column).value(row);
                return chance ? chanceLabel(*chance) : nothingInCell;
            }};
}

GridColumn RowColumns::testColumn() const
{
    return {.title = tr("Applies"),
            .role = TextRole::Secondary,
            .tone = toneOf(m_step.kind()),
            .text = [this](int row) { return m_binding.wording().rowTest(m_step, rowAt(row)); },
            .trouble = [this](int row) { return troubleWith(bound(row)[&Row::when]); }};
}

GridColumn RowColumns::valueColumn() const
{
    const bool isCrowded = m_room != GridWidth::Wide && faceColumns(m_step) > 0;
    GridColumn cells = typed({.title = tr("Value"), .width = isCrowded ? 44 : 0},
                             [](Row& row) -> QString& { return row.value.text; });
    cells.trouble = [this](int row) { return troubleWith(bound(row)[&Row::value]); };
    return cells;
}

GridColumn RowColumns::effectsColumn() const
{
    return {.title = tr("Effects"),
            .role = TextRole::Secondary,
            .tone = Tone::Secondary,
            .text = [this](int index) {
                const Wording words = m_binding.wording().inRowsOf(m_step);
                const Row row = rowAt(index);
                QStringList phrases;
                for (const Effect& effect : row.effects)
                    phrases << words.effect(effect);
                return capitalised(phrases.join(QStringLiteral("; ")));
            }};
}

GridColumn RowColumns::outcomeColumn() const
{
    return {.title = tr("Outcome"),
            .text = [this](int row) { return rowAt(row).outcomes.join(", "); },
            .commit =
                [this](int row, const QString& written) {
                    bound(row)[&Row::outcomes].called(tr("Outcome")).set(partsOfList(written));
                },
            .write =
                [this](Design& design, int index, const QString& written) {
                    changeRow(design, index, [&written](Row& row) { row.outcomes = partsOfList(written); });
                }};
}

GridColumn RowColumns::waitColumn() const
{
    return {.title = tr("Wait"),
            .role = TextRole::Secondary,
            .tone = Tone::Secondary,
            .text =
                [this](int row) {
                    const QList<Wait> waits = rowAt(row).exit.waits;
                    return waits.isEmpty() ? nothingInCell : m_binding.wording().shortWait(waits.first());
                },
            .options = [this](int row) { return waitOptions(bound(row)[&Row::exit], 0); }};
}

GridColumn RowColumns::jumpColumn() const
{
    const auto write = [this](Design& design, int index, const QString& written) {
        const Flow flow = *findById(design.flows, m_binding.scope().place.flow);
        changeRow(design, index, [&](Row& row) {
            // What was copied from here has lost its conditions, and must not replace them.
            if (written == destinationsOf(row))
                return;
            row.rollAgain = written == tr("again");
            row.exit.end = written == tr("end");
            row.exit.jumps.clear();
            if (row.rollAgain || row.exit.end || written == nothingInCell)
                return;
            for (const QString& label : partsOfList(written))
                row.exit.jumps << Jump{findTarget(flow, label)};
        });
    };
    return {.title = tr("Go to"),
            .width = m_room == GridWidth::Wide ? 56 : 42,
            .role = TextRole::Strong,
            .text = [this](int row) { return destinationsOf(rowAt(row)); },
            .options = [this](int row) { return destinationOptions(row); },
            .write = write};
}

QString RowColumns::destinationsOf(const Row& row) const
{
    if (rollsAgain(m_step, row)) {
        //: In a narrow column: the dice are rolled again.
        return tr("again");
    }
    const Flow* flow = findById(m_binding.design().flows, m_binding.scope().place.flow);
    const Exit exit = effectiveExit(m_step, row);
    QStringList labels;
    for (const Jump& jump : flow ? allJumps(exit) : QList<Jump>{})
        labels << targetLabel(*flow, jump.to);
    if (labels.isEmpty())
        return exit.end ? tr("end") : nothingInCell;
    return labels.join(", ");
}

PickerOptions RowColumns::destinationOptions(int row) const
{
    const Binding<Exit> exit = bound(row).part<Exit>(
        "exit", [](const Row& whole) { return whole.exit; },
        [](Row& whole, const Exit& chosen) {
            whole.exit = chosen;
            whole.rollAgain = false;
        });
    PickerOptions options = firstJumpOptions(exit);
    if (m_step.uses(RowField::RollAgain)) {
        const auto firstStep = std::ranges::find_if(
            options.existing, [](const PickerOption& option) { return !option.group.isEmpty(); });
        options.existing.insert(firstStep, optionFor(bound(row)[&Row::rollAgain].called(tr("Roll again")),
                                                     true, tr("Roll again")));
    }
    return options;
}

} // namespace clockmaker
