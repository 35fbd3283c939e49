#include "editor/kit/fields/forms/row_columns.h"

#include "core/analysis/row_chances.h"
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

} // namespace

RowColumns::RowColumns(Binding<Step> step, GridWidth room) : m_binding(std::move(step)), m_room(room)
{
    follow(m_binding.document(), this, [this] {
        const Step now = m_binding.get();
        if (now == std::exchange(m_step, now))
            return;
        m_chances.clear();
        for (qsizetype column = 0; column < std::max<qsizetype>(1, faceColumns(now)); ++column)
            m_chances << rowChances(now, column);
    });
}

QString RowColumns::shapeOf(const Step& step, GridWidth room)
{
    QString shape = kindInfo(step.kind()).key + (showsWaits(step, room) ? u'w' : u'-');
    for (const Literal& column : gridColumnsOf(step))
        shape += u'\n' + column.text;
    return shape;
}

QList<GridColumn> RowColumns::columns() const
{
    const bool isWide = m_room == GridWidth::Wide;
    const qsizetype faces = faceColumns(m_step);
    const GridColumn label =
        typed({.title = tr("Label")}, [](const Binding<Row>& row) { return row[&Row::label]; });
    QList<GridColumn> all{typed({.width = 20, .role = TextRole::Secondary, .tone = Tone::Secondary},
                                [](const Binding<Row>& row) { return row[&Row::letter]; })};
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
                     [](const Binding<Row>& row) { return row[&Row::text][&Text::text]; });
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

GridColumn RowColumns::typed(GridColumn column,
                             const std::function<Binding<QString>(const Binding<Row>&)>& field) const
{
    const QString label = column.title.isEmpty() ? tr("Letter") : column.title;
    column.text = [this, field](int row) { return field(bound(row)).get(); };
    column.type = [this, field, label](int row, const QString& text) {
        field(bound(row)).called(label).type(text);
    };
    return column;
}

GridColumn RowColumns::facesColumn(qsizetype column) const
{
    const QList<Literal> names = gridColumnsOf(m_step);
    GridColumn cells =
        typed({.title = names.isEmpty() ? tr("Faces") : humanised(names[column].text),
               .width = m_room == GridWidth::Wide ? 72 : (names.size() > 1 ? 58 : 48),
               .role = TextRole::Strong,
               .tone = Tone::Dice},
              [column](const Binding<Row>& row) {
                  return row.part<QString>(
                      QString::number(column),
                      [column](const Row& whole) { return whole.faces.value(column).text; },
                      [column](Row& whole, const QString& text) { setFaces(whole, column, {text}); });
              });
    cells.source = cells.text;
    cells.text = [this, column](int row) { return facesLabel(rowAt(row).faces.value(column)); };
    cells.trouble = [this, column](int row) {
        return parseFaces(rowAt(row).faces.value(column).text)
                   ? QString()
                   : tr("Write faces as 1-3, or 1,3,5, or 7+, or 2 or less.");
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
                const QList<double> chances = m_chances.value(column);
                return row < chances.size() ? chanceLabel(chances[row]) : nothingInCell;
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

GridColumn RowColumns::outcomeColumn() const
{
    const auto text = [this](int row) { return rowAt(row).outcomes.join(", "); };
    const auto commit = [this](int row, const QString& written) {
        QStringList tags;
        for (const QString& tag : written.split(u','))
            tags << tag.simplified();
        tags.removeAll(QString());
        bound(row)[&Row::outcomes].called(tr("Outcome")).set(tags);
    };
    return {.title = tr("Outcome"), .text = text, .commit = commit};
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
    const auto targets = [this](int row) {
        const Flow* flow = findById(m_binding.design().flows, m_binding.scope().place.flow);
        const Exit exit = effectiveExit(m_step, rowAt(row));
        QStringList labels;
        for (const Jump& jump : flow ? allJumps(exit) : QList<Jump>{})
            labels << targetLabel(*flow, jump.to);
        if (labels.isEmpty())
            return exit.end ? tr("end") : nothingInCell;
        return labels.join(", ");
    };
    return {.title = tr("Go to"),
            .width = m_room == GridWidth::Wide ? 56 : 42,
            .role = TextRole::Strong,
            .text = targets,
            .options = [this](int row) { return firstJumpOptions(bound(row)[&Row::exit]); }};
}

} // namespace clockmaker
