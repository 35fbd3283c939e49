#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/prose.h"

#include <set>

namespace clockmaker::importing {
namespace {

/// A link keeps its words, and a heading becomes Markdown's.
QString withoutWikiMarks(QString text)
{
    static const QRegularExpression link(R"(\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\])");
    static const QRegularExpression emphasis("'{2,5}");
    static const QRegularExpression heading("^={1,6}([^=]{1,200})={1,6}$");
    static const QRegularExpression lineBreak = anyCase("<br ?/?>");
    text = text.trimmed().replace(link, "\\1").remove(emphasis).replace(heading, "#\\1");
    return text.replace(lineBreak, "\n").replace("&nbsp;", " ").replace("&ndash;", "–").trimmed();
}

/// Takes `style="…" |` from the front of a cell.
QString takeCellAttributes(QString& cell)
{
    static const QRegularExpression attributes(
        R"(^ *+(?:[\w-]++ ?= ?(?:"[^"]*+"|'[^']*+'|[^\s|]++)[ ;]*+){1,12}\|)");
    const QString found = attributes.match(cell).captured();
    cell = cell.mid(found.size()).trimmed();
    return found;
}

/// Builds a grid from the lines between `{|` and `|}`.
class WikiGrid {
public:
    explicit WikiGrid(const QStringList& prose) : m_grid{.prose = prose} {}

    void read(const QString& line, int number)
    {
        static const QRegularExpression headerGap(R"(!!|\|\|)");
        QString rest = line.mid(1);
        if (line.startsWith("|-")) {
            m_isRowOpen = false;
        } else if (line.startsWith("|+")) {
            takeCellAttributes(rest.remove(0, 1));
            m_grid.prose << "# " + rest;
        } else if (line.startsWith(u'|') || line.startsWith(u'!')) {
            if (!std::exchange(m_isRowOpen, true))
                m_grid.lines << GridLine{{}, number};
            for (const QString& cell : line.startsWith(u'!') ? rest.split(headerGap) : rest.split("||"))
                addCell(cell);
        } else if (!m_isRowOpen) {
            m_grid.prose << line;
        } else if (!line.isEmpty()) {
            QString& cell = m_grid.lines.last().cells[m_lastCell];
            cell += cell.isEmpty() ? line : u'\n' + line;
        }
    }

    /// A cell that spans rows is repeated in each.
    CellGrid grid() const
    {
        CellGrid whole = m_grid;
        for (const auto& [row, column] : m_spanned) {
            if (row >= whole.lines.size())
                break;
            QStringList& cells = whole.lines[row].cells;
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = whole.lines[row - 1].cells.value(column);
        }
        return whole;
    }

private:
    void addCell(QString cell)
    {
        static const QRegularExpression rowSpan = anyCase(R"(rowspan\W{1,4}(\d{1,2}))");
        static const QRegularExpression columnSpan = anyCase(R"(colspan\W{1,4}(\d{1,2}))");
        const QString attributes = takeCellAttributes(cell);
        const qsizetype row = m_grid.lines.size() - 1;
        QStringList& cells = m_grid.lines.last().cells;
        while (m_spanned.contains({row, cells.size()}))
            cells << QString();
        m_lastCell = cells.size();
        cells << cell;
        cells.resize(m_lastCell + std::max(1, columnSpan.match(attributes).captured(1).toInt()));
        const int rows = rowSpan.match(attributes).captured(1).toInt();
        for (int below = 1; below < rows; ++below)
            m_spanned.emplace(row + below, m_lastCell);
    }

    CellGrid m_grid;
    std::set<std::pair<qsizetype, qsizetype>> m_spanned; ///< Rows and columns that the cell above covers.
    qsizetype m_lastCell = 0;
    bool m_isRowOpen = false;
};

} // namespace

TableSurvey findWikiTables(const QStringList& lines)
{
    const auto opens = [](const QString& line) { return QStringView(line).trimmed().startsWith(u"{|"); };
    TableSurvey survey;
    if (std::ranges::none_of(lines, opens))
        return survey;
    QStringList& prose = survey.proseAfter;
    for (int index = 0; index < lines.size(); ++index) {
        if (!opens(lines[index])) {
            prose << withoutWikiMarks(lines[index]);
            continue;
        }
        WikiGrid table(std::exchange(prose, {}));
        for (++index; index < lines.size() && !lines[index].trimmed().startsWith("|}"); ++index)
            table.read(withoutWikiMarks(lines[index]), index + 1);
        if (const CellGrid grid = table.grid(); grid.lines.isEmpty())
            prose = grid.prose;
        else
            survey.grids << grid;
        if (const QString after = lines.value(index).trimmed().mid(2); !after.isEmpty())
            prose << withoutWikiMarks(after);
    }
    return survey;
}

} // namespace clockmaker::importing
