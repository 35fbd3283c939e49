#include "core/formats/import/text/html_text.h"

#include "core/base/short_text.h"
#include "core/formats/import/import.h"
#include "core/formats/import/text/html_page.h"
#include "core/formats/import/text/prose.h"
#include "core/model/naming.h"

#include <QSet>

namespace clockmaker::importing {
namespace {

bool beginsAsHtml(const QString& text)
{
    static const QRegularExpression start = anyCase(
        R"(\A\s*+<(?:!doctype|!--|\?xml|(?:html|head|body|meta|table|div|p|h[1-6]|[ou]l|span|style|b|pre|section|article)[\s>]))");
    return text.contains(start);
}

/// The number of a footnote must not run into the faces before it.
QString raised(QString words)
{
    for (QChar& character : words) {
        if (character >= u'0' && character <= u'9')
            character = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[character.digitValue()];
    }
    return words;
}

class Flattener {
public:
    /// `keepsLines` is for plain text or Markdown that only has some HTML in it.
    explicit Flattener(bool keepsLines) : m_keepsLines(keepsLines) {}

    FlatText flatten(const HtmlNode& node)
    {
        addChildren(node);
        endLine();
        return m_flat;
    }

private:
    /// A cell that spans several rows.
    struct RowSpanCell {
        QString text;
        int rowsLeft = 0;
    };

    void addLine(const QString& line, int origin)
    {
        m_flat.lines << line;
        m_flat.origins << origin;
    }

    void endLine()
    {
        if (const QString line = std::exchange(m_line, {}).simplified(); !line.isEmpty())
            addLine(std::exchange(m_prefix, {}) + line, m_origin);
    }

    void endBlock()
    {
        endLine();
        if (!m_flat.lines.isEmpty() && !m_flat.lines.last().isEmpty())
            addLine({}, m_origin);
    }

    void addWords(const HtmlNode& node)
    {
        const QStringList lines = m_keepsLines ? node.text().split(u'\n') : QStringList{node.text()};
        for (int index = 0; index < lines.size(); ++index) {
            if (index > 0)
                m_line.isEmpty() ? endBlock() : endLine();
            if (m_line.isEmpty())
                m_origin = node.line + index;
            if (!m_line.isEmpty() || !lines[index].trimmed().isEmpty())
                m_line += lines[index];
        }
    }

    void addChildren(const HtmlNode& node)
    {
        const bool isNumbered = node.tag == u"ol";
        const bool isLettered = m_openLists > 0 || node.attributes["type"].toLower() == u"a";
        qint64 number = std::max(1, node.attributes["start"].toInt());
        m_openLists += int{isNumbered};
        for (const HtmlNode& child : node.children) {
            if (child.tag == u"li") {
                endLine();
                m_prefix = !isNumbered                  ? QString("- ")
                           : isLettered && number <= 26 ? letterAt(number - 1) + ". "
                                                        : QString::number(number) + ". ";
                ++number;
            }
            add(child);
        }
        m_openLists -= int{isNumbered};
    }

    void add(const HtmlNode& node)
    {
        static const QSet<QString> unseen{"head", "script", "style", "x-template", "x-svg", "noscript"};
        static const QSet<QString> blocks{
            "p",      "div", "ol", "ul",      "pre", "section", "article", "blockquote", "hr",
            "table",  "td",  "th", "caption", "dl",  "dt",      "dd",      "center",     "header",
            "footer", "nav", "h1", "h2",      "h3",  "h4",      "h5",      "h6"};
        const QString& tag = node.tag;
        m_flat.pictures += int{tag == u"img" || tag == u"x-svg"};
        if (tag.isEmpty()) {
            addWords(node);
        } else if (tag == u"br" || tag == u"li") {
            addChildren(node);
            endLine();
        } else if (tag == u"sup") {
            m_line += raised(node.text());
        } else if (tag == u"a" && node.attributes["href"].startsWith(u'#')) {
            const QString words = node.text();
            addChildren(node);
            m_line += wordsOfLink(words, node.attributes["href"]).mid(words.size());
        } else if (blocks.contains(tag)) {
            addBlock(node);
        } else if (!unseen.contains(tag)) {
            addChildren(node);
        }
    }

    void addBlock(const HtmlNode& node)
    {
        const QString& tag = node.tag;
        endBlock();
        const bool keptLines = std::exchange(m_keepsLines, m_keepsLines || tag == u"pre");
        const bool isHeading = tag.size() == 2 && tag[1].isDigit();
        if (isHeading)
            m_prefix = QString(tag[1].digitValue(), u'#') + u' ';
        // A table that holds others, or has one row, only lays the page out.
        if (tag == u"table" && node.find("table").isEmpty() && node.find("tr").size() > 1)
            addTable(node);
        else
            addChildren(node);
        endBlock();
        if (isHeading)
            m_prefix.clear();
        m_keepsLines = keptLines;
    }

    QString wordsOfCell(const HtmlNode& cell)
    {
        FlatText flat = Flattener(false).flatten(cell);
        m_flat.pictures += flat.pictures;
        flat.lines.removeAll(QString());
        return flat.lines.join("<br>").replace(u'|', "\\|");
    }

    QStringList cellsOf(const HtmlNode& row, QHash<qsizetype, RowSpanCell>& tall)
    {
        QStringList cells;
        const auto addTallCells = [&] {
            while (tall.value(cells.size()).rowsLeft > 0) {
                RowSpanCell& above = tall[cells.size()];
                --above.rowsLeft;
                cells << (cells.isEmpty() ? QString() : shortened(above.text, 500));
            }
        };
        for (const HtmlNode& cell : row.children) {
            if (cell.tag != u"td" && cell.tag != u"th")
                continue;
            addTallCells();
            const QString text = wordsOfCell(cell);
            if (const int rows = cell.attributes["rowspan"].toInt(); rows > 1 && cells.size() < maxColumns)
                tall[cells.size()] = {text, rows - 1};
            cells << text;
            for (int span = cell.attributes["colspan"].toInt(); span > 1 && cells.size() < maxColumns; --span)
                cells << QString();
        }
        addTallCells();
        return cells;
    }

    void addTable(const HtmlNode& table)
    {
        for (const HtmlNode& caption : table.find("caption"))
            addLine(caption.text().simplified(), caption.line);
        QHash<qsizetype, RowSpanCell> tall;
        bool isFirst = true;
        for (const HtmlNode& row : table.find("tr")) {
            const QStringList cells = cellsOf(row, tall);
            addLine("| " + cells.join(" | ") + " |", row.line);
            if (std::exchange(isFirst, false))
                addLine(u'|' + QString("---|").repeated(std::max<qsizetype>(1, cells.size())), row.line);
        }
    }

    bool m_keepsLines;
    FlatText m_flat;
    QString m_line;
    QString m_prefix;
    int m_origin = 1;
    int m_openLists = 0; ///< Numbered ones. The lines of an inner one are lettered.
};

} // namespace

bool holdsHtml(const QString& text)
{
    static const QRegularExpression table = anyCase(R"((?<!\\)<table[\s>])");
    static const QRegularExpression closing = anyCase(R"(</[a-z]|<br|<p>|<li>|<td)");
    return (beginsAsHtml(text) || text.contains(table)) && text.contains(closing);
}

Result<FlatText> flattenHtml(const QString& html)
{
    const Result<HtmlNode> page = parseHtml(html);
    if (!page)
        return page.error();
    return Flattener(!beginsAsHtml(html)).flatten(*page);
}

QString wordsOfHtml(const QString& html)
{
    if (!html.contains(u'<') && !html.contains(u'&'))
        return html.trimmed();
    const Result<HtmlNode> page = parseHtml(html);
    if (!page)
        return html;
    QStringList lines = Flattener(false).flatten(*page).lines;
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace clockmaker::importing
