#include "editor/help/manual.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr QLatin1String manualFolder(":/manual/");
constexpr QLatin1String contentsFile("README.md");

QString manualText(const QString& name)
{
    QFile file(manualFolder + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

struct ManualSection {
    QString anchor;
    QString heading;
    QString text;
};

QList<ManualSection> sectionsOf(const ManualPage& page)
{
    QTextDocument document;
    readMarkdown(document, page.markdown);
    const QMap<QString, QTextBlock> headings = headingsByAnchor(document);
    QList<ManualSection> sections{{.heading = page.title}};
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1)
            sections << ManualSection{headings.key(block), block.text()};
        else if (block.blockFormat().headingLevel() == 0)
            sections.last().text += block.text().remove(QChar::ObjectReplacementCharacter) + u' ';
    }
    return sections;
}

ManualSearchHit passageOf(const ManualPage& page, const ManualSection& section, const QStringList& words)
{
    constexpr qsizetype reach = 80;
    const QString text = section.text.simplified();
    const QString phrase = words.join(u' ');
    const QString sought = text.contains(phrase, Qt::CaseInsensitive) ? phrase : words.first();
    const qsizetype found = text.indexOf(sought, 0, Qt::CaseInsensitive);
    const qsizetype start = std::max<qsizetype>(0, found - reach);
    QUrl address(page.file);
    address.setFragment(section.anchor);
    return {address, page.title, section.heading, text.mid(start, 2 * reach),
            found < 0 ? Span{} : Span{static_cast<int>(found - start), static_cast<int>(sought.size())}};
}

} // namespace

Manual::Manual()
{
    static const QRegularExpression entry(
        R"(^(?:## (?<group>.+)|- \[(?<title>.+?)\]\((?<file>[\w-]+\.md)\)))",
        QRegularExpression::MultilineOption);
    const QString contents = manualText(contentsFile);
    m_pages << ManualPage{contentsFile, Tr::tr("Contents", "of the manual"), {}, contents};
    QString group;
    for (const QRegularExpressionMatch& match : entry.globalMatch(contents)) {
        if (const QString file = match.captured("file"); file.isEmpty())
            group = match.captured("group");
        else if (const QString text = manualText(file); !text.isEmpty())
            m_pages << ManualPage{file, match.captured("title"), group, text};
    }
}

const ManualPage* Manual::pageAt(const QUrl& address) const
{
    const auto page = std::ranges::find(m_pages, address.toString(QUrl::RemoveFragment), &ManualPage::file);
    return page == m_pages.end() ? nullptr : &*page;
}

void Manual::setPage(const ManualPage& page)
{
    if (const auto old = std::ranges::find(m_pages, page.file, &ManualPage::file); old != m_pages.end())
        *old = page;
    else
        m_pages.prepend(page);
}

QList<ManualSearchHit> Manual::search(const QString& words) const
{
    const QStringList sought = words.simplified().split(u' ', Qt::SkipEmptyParts);
    if (sought.isEmpty())
        return {};
    const auto holdsAll = [&sought](const QString& text) {
        return std::ranges::all_of(
            sought, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<ManualSearchHit> passages;
    for (const ManualPage& page : m_pages) {
        if (page.file == contentsFile || !holdsAll(page.title + page.markdown))
            continue;
        for (const ManualSection& section : sectionsOf(page)) {
            if (holdsAll(section.heading + u' ' + section.text))
                passages << passageOf(page, section, sought);
        }
    }
    std::ranges::stable_partition(passages, holdsAll, &ManualSearchHit::heading);
    return passages;
}

QImage Manual::pictureAt(const QUrl& address)
{
    const QString path = QDir::cleanPath(manualFolder + address.toString());
    // A picture with a palette would be dithered when it is scaled.
    return path.startsWith(manualFolder) ? QImage(path).convertToFormat(QImage::Format_ARGB32) : QImage();
}

void readMarkdown(QTextDocument& document, const QString& markdown)
{
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

QMap<QString, QTextBlock> headingsByAnchor(const QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QMap<QString, QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString stem = block.text().toLower().remove(punctuation).replace(u' ', u'-');
        QString anchor = stem;
        for (int repeat = 1; headings.contains(anchor); ++repeat)
            anchor = stem + u'-' + QString::number(repeat);
        headings.insert(anchor, block);
    }
    return headings;
}

} // namespace clockmaker
