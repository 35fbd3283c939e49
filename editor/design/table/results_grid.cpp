#include "editor/design/table/results_grid.h"

#include "core/base/tr.h"
#include "core/edits/results_table.h"
#include "core/edits/roll_faces.h"
#include "editor/kit/fields/grid/form_grid.h"

namespace clockmaker {
namespace {

/// Keeps the step and its lines between edits. It must be made before the grid, and last as long.
class ResultsColumns : public QObject {
public:
    explicit ResultsColumns(Binding<Step> step) : m_binding(std::move(step)), m_place(m_binding.scope().place)
    {
        follow(m_binding.document(), this, [this] {
            if (const Step now = m_binding.get(); now != std::exchange(m_step, now))
                m_lines = resultsLinesOf(now);
        });
    }

    qsizetype lineCount() const { return m_lines.size(); }

    QList<GridColumn> columns() const
    {
        QList<GridColumn> all{rollsColumn()};
        for (qsizetype column = 0; column < faceColumns(m_step); ++column)
            all << resultColumn(column);
        return all;
    }

    void selectRowOf(const QModelIndex& cell) const
    {
        if (const QList<int> rows = m_lines.value(cell.row()).rows.value(cell.column() - 1); !rows.isEmpty())
            m_binding.document().select(
                {.flow = m_place.flow, .steps = {m_place.step}, .row = m_step.rows[rows.first()].id});
    }

    /// For the next roll up, with the results of the last line.
    void addLine() const
    {
        if (m_lines.isEmpty())
            return;
        const ResultsLine last = m_lines.last();
        if (!last.rolls.high || std::ranges::all_of(last.rows, &QList<int>::isEmpty)) {
            m_binding.document().tell(Tr::tr("First give the last line a highest roll, and its results."));
            return;
        }
        const FaceRange next{*last.rolls.high + 1, *last.rolls.high + 1};
        m_binding.edit(Tr::tr("Add a line"), [&](Design&, Step& step) {
            for (qsizetype column = 0; column < last.rows.size(); ++column)
                giveRolls(step, column, next, last.rows[column].value(0, -1));
        });
    }

private:
    using CellWriter = std::function<void(Design&, int, const QString&)>;

    GridColumn written(GridColumn column, const CellWriter& write) const
    {
        column.write = write;
        column.commit = [this, write,
                         shown = column.source ? column.source : column.text](int line, const QString& text) {
            if (text != shown(line))
                m_binding.document().edit(Tr::tr("Change the table"),
                                          [&](Design& design) { write(design, line, text); });
        };
        return column;
    }

    GridColumn rollsColumn() const
    {
        const auto faces = [this](int line) { return facesFrom({m_lines.value(line).rolls}); };
        const auto words = [this, faces](int line) {
            const auto* roll = std::get_if<RollRule>(&m_step.rule);
            return roll ? m_binding.wording().inStep(m_step.id).faces(*roll, faces(line)) : QString();
        };
        return written({.title = Tr::tr("Roll", "the heading of a table's rolls"),
                        .width = 130,
                        .role = TextRole::Strong,
                        .tone = Tone::Dice,
                        .text = words,
                        .source = [faces](int line) { return faces(line).text; }},
                       [this](Design& design, int line, const QString& rolls) {
                           setLineRolls(design, m_place.flow, m_place.step, m_lines.value(line), rolls);
                       });
    }

    GridColumn resultColumn(qsizetype column) const
    {
        const QList<Literal> names = gridColumnsOf(m_step);
        const auto rowsIn = [this, column](int line) { return m_lines.value(line).rows.value(column); };
        const auto results = [this, rowsIn](int line) {
            QStringList found;
            for (const int row : rowsIn(line))
                found << resultName(m_step.rows[row]);
            return found.join(QStringLiteral(", "));
        };
        const auto trouble = [rowsIn](int line) {
            return rowsIn(line).size() > 1
                       ? Tr::tr("This roll has more than one result. Type the one to keep.")
                       : QString();
        };
        return written({.title = names.isEmpty() ? Tr::tr("Result") : humanised(names[column].text),
                        .text = results,
                        .trouble = trouble},
                       [this, column](Design& design, int line, const QString& result) {
                           if (line < m_lines.size())
                               setResult(design, m_place.flow, m_place.step, column, m_lines[line].rolls,
                                         result);
                       });
    }

    Binding<Step> m_binding;
    Place m_place;
    Step m_step;
    QList<ResultsLine> m_lines;
};

void buildResultsGrid(Form& form, const Binding<Step>& step)
{
    constexpr int maxVisibleLines = 14;
    auto* columns = new ResultsColumns(step);
    auto* grid = new FormGrid(
        form.document(), [columns] { return columns->lineCount(); }, columns->columns(), maxVisibleLines);
    columns->setParent(grid);
    grid->setAccessibleName(Tr::tr("Results"));
    grid->setPaste([place = step.scope().place](Design& design, const CellBlock& cells, CellPosition at) {
        return pasteResults(design, place.flow, place.step, cells, at.row, at.column);
    });
    QObject::connect(grid->selectionModel(), &QItemSelectionModel::currentChanged, columns,
                     [columns](const QModelIndex& cell) { columns->selectRowOf(cell); });
    form.heading(Tr::tr("Results"), {{Tr::tr("Add a line"), [columns](QWidget*) { columns->addLine(); }},
                                     {Tr::tr("Paste a table"),
                                      [grid](QWidget*) {
                                          grid->setCurrentIndex(grid->model()->index(0, 0));
                                          grid->paste();
                                      },
                                      "paste"}});
    form.add(grid);
    form.remark([columns] {
        return columns->lineCount() > 0
                   ? Tr::tr("Cells with the same result share one row, with its text and effects.")
                   : Tr::tr("This table has no fixed rolls to list. Edit it by its rows, or paste a whole "
                            "table here.");
    });
}

} // namespace

void addResultsGrid(Form& form, const Binding<Step>& step)
{
    const auto shape = [step] {
        QString columns;
        for (const Literal& column : gridColumnsOf(step.get()))
            columns += column.text + u'\n';
        return columns;
    };
    form.section(shape, [step](Form& fields) { buildResultsGrid(fields, step); });
}

} // namespace clockmaker
