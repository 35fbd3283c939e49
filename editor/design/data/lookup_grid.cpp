#include "editor/design/data/lookup_grid.h"

#include "core/base/tr.h"
#include "core/edits/cells.h"
#include "core/edits/known_values.h"
#include "core/edits/lookup_axes.h"
#include "core/expression/lookup_types.h"
#include "core/formats/import/pasting/lookup_paste.h"
#include "core/steps/roll.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/grid/form_grid.h"

#include <QHeaderView>
#include <QPointer>

namespace clockmaker {
namespace {

/// Keeps the look-up and its types between edits, so that painting a cell looks nothing up. Row 0 has the
/// columns' headings, and column 0 the rows'.
class LookupColumns : public QObject {
public:
    explicit LookupColumns(Binding<LookupTable> binding) : m_binding(std::move(binding))
    {
        follow(m_binding.document(), this, [this] {
            m_lookup = m_binding.get();
            m_rowKind = axisKind(m_binding.design(), m_lookup.rows);
            m_columnKind = axisKind(m_binding.design(), m_lookup.columns);
            m_cellKind = cellKind(m_binding.design(), m_lookup);
        });
    }

    qsizetype rowCount() const
    {
        return m_lookup.rows.isEmpty() && m_lookup.columns.isEmpty() ? 0 : m_lookup.rows.size() + 1;
    }

    QList<GridColumn> columns() const
    {
        QList<GridColumn> all;
        for (int column = 0; column <= std::max<qsizetype>(1, m_lookup.columns.size()); ++column)
            all << gridColumn(column);
        return all;
    }

private:
    QString source(int row, int column) const
    {
        if (row > 0)
            return (column == 0 ? m_lookup.rows.value(row - 1) : cellAt(m_lookup, row - 1, column - 1)).text;
        if (column > 0)
            return m_lookup.columns.value(column - 1).text;
        return m_lookup.columns.isEmpty() || m_lookup.columnTitle.isEmpty()
                   ? m_lookup.rowTitle
                   : m_lookup.rowTitle + " \\ " + m_lookup.columnTitle;
    }

    QString text(int row, int column) const
    {
        if (row == 0 && column == 1 && m_lookup.columns.isEmpty())
            return displayName(m_lookup);
        const std::optional<ValueType>& axis = row == 0 ? m_columnKind : m_rowKind;
        const bool isRange = (row == 0) != (column == 0) && axis && axis->kind == ValueType::Kind::Number;
        return isRange ? facesLabel({source(row, column)}) : source(row, column);
    }

    QString trouble(int row, int column) const
    {
        const Literal value{source(row, column)};
        if (row == 0 && (column == 0 || m_lookup.columns.isEmpty()))
            return {};
        if (row == 0 || column == 0)
            return faultInHeading(m_binding.design(), row == 0 ? m_columnKind : m_rowKind, value);
        return value.isEmpty() ? Tr::tr("This cell is empty, so a rule that reads it will stop.")
                               : faultInLiteral(m_binding.design(), m_cellKind, value);
    }

    Binding<Literal> cell(int row, int column) const
    {
        return bindDesign(m_binding.document())
            .part<Literal>(
                {},
                [lookup = m_binding, row, column](const Design& design) {
                    return cellAt(lookup.readFrom(design), row - 1, column - 1);
                },
                [lookup = m_binding, row, column](Design& design, const Literal& value) {
                    LookupTable edited = lookup.readFrom(design);
                    writeLookupCell(design, edited, {row, column}, value.text);
                    lookup.writeTo(design, edited);
                })
            .called(displayName(m_lookup));
    }

    GridColumn gridColumn(int column) const
    {
        GridColumn cells{.title = column == 0 ? QString() : Tr::tr("Column %1").arg(column),
                         .width = column == 0 ? 170 : 0};
        cells.text = [this, column](int row) { return text(row, column); };
        cells.source = [this, column](int row) { return source(row, column); };
        cells.trouble = [this, column](int row) { return trouble(row, column); };
        cells.isHeading = [column](int row) { return row == 0 || column == 0; };
        cells.isFixed = [this, column](int row) {
            return row == 0 && column == 1 && m_lookup.columns.isEmpty();
        };
        cells.commit = [this, column](int row, const QString& typed) { cell(row, column).set({typed}); };
        cells.write = [this, column](Design& design, int row, const QString& typed) {
            cell(row, column).writeTo(design, {typed});
        };
        const ValueType declared = m_lookup.type.value_or(ValueType{});
        if (declared.kind == ValueType::Kind::YesNo)
            cells.isTicked = [this, column](int row) { return source(row, column) == u"yes"; };
        else if (isPicked(declared))
            cells.options = [this, column, declared](int row) {
                return literalOptions(cell(row, column), declared);
            };
        return cells;
    }

    Binding<LookupTable> m_binding;
    LookupTable m_lookup;
    std::optional<ValueType> m_rowKind;
    std::optional<ValueType> m_columnKind;
    ValueType m_cellKind;
};

/// The look-up's present grid, which is replaced whenever its columns change.
using PresentGrid = std::shared_ptr<QPointer<FormGrid>>;

/// The heading is the next name that the axis lacks, if it is of names. The focus goes to it.
FormCommand headingInsertion(const Binding<LookupTable>& lookup, const PresentGrid& grid,
                             const QString& title, LookupAxis axis, std::optional<int> before = {})
{
    const auto insert = [=](QWidget*) {
        const int index = before.value_or(static_cast<int>(headingsOf(lookup.get(), axis).size()));
        lookup.edit(title, [=](Design& design, LookupTable& edited) {
            insertHeading(edited, axis, index, {missingHeadings(design, headingsOf(edited, axis)).value(0)});
        });
        (*grid)->editCell(axis == LookupAxis::Rows ? index + 1 : 0, axis == LookupAxis::Rows ? 0 : index + 1);
    };
    return {title, insert};
}

QList<FormCommand> lookupCellCommands(const Binding<LookupTable>& lookup, const PresentGrid& grid)
{
    QList<FormCommand> commands;
    const auto offer = [&](LookupAxis axis, int index, const QString& inserting, const QString& removing) {
        if (index < 0 || index >= headingsOf(lookup.get(), axis).size())
            return;
        const auto remove = [=](QWidget*) {
            lookup.edit(removing, [=](Design&, LookupTable& edited) { removeHeading(edited, axis, index); });
        };
        commands << headingInsertion(lookup, grid, inserting, axis, index)
                 << FormCommand{removing, remove, "delete"};
    };
    const QModelIndex cell = (*grid)->currentIndex();
    offer(LookupAxis::Rows, cell.row() - 1, Tr::tr("Insert a row above"), Tr::tr("Remove the row"));
    offer(LookupAxis::Columns, cell.column() - 1, Tr::tr("Insert a column to the left"),
          Tr::tr("Remove the column"));
    return commands;
}

} // namespace

void addLookupGrid(Form& form, const Binding<LookupTable>& lookup)
{
    const auto present = std::make_shared<QPointer<FormGrid>>();
    const FormCommand addingRow = headingInsertion(lookup, present, Tr::tr("Add a row"), LookupAxis::Rows);
    form.heading(Tr::tr("Chart"),
                 {{Tr::tr("Paste"), [present](QWidget*) { (*present)->paste(); }, "paste"},
                  headingInsertion(lookup, present, Tr::tr("Add a column"), LookupAxis::Columns),
                  addingRow});
    const auto shape = [lookup] {
        const LookupTable now = lookup.get();
        return QString::number(now.columns.size()) +
               (now.type ? typeLabel(lookup.design(), *now.type) : QString());
    };
    form.section(shape, [=](Form& fields) {
        constexpr int mostRowsInSight = 21;
        auto* columns = new LookupColumns(lookup);
        auto* grid = new FormGrid(
            fields.document(), [columns] { return columns->rowCount(); }, columns->columns(),
            mostRowsInSight);
        columns->setParent(grid);
        *present = grid;
        grid->horizontalHeader()->hide();
        grid->setRowAddition(addingRow);
        grid->setRowCommands([lookup, present](int) { return lookupCellCommands(lookup, present); });
        grid->setPaste(
            [id = lookup.scope().place.item](Design& design, const CellBlock& cells, CellPosition at) {
                return pasteLookup(design, id, cells, at);
            });
        fields.bare().add(Tr::tr("Chart"), grid);
    });
}

} // namespace clockmaker
