#include "editor/importing/offered_sources.h"

#include "core/formats/import/text/html_text.h"
#include "core/storage/import_sources.h"

#include <QMimeData>
#include <QUrl>

namespace clockmaker {

QStringList localFilesIn(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

QString textOffered(const QMimeData& data)
{
    constexpr qsizetype longestHtml = 1'000'000;
    // A browser's plain text loses the numbers of a list and the edges of cells.
    const QString html = data.html();
    const bool hasStructure =
        html.contains("<table", Qt::CaseInsensitive) || html.contains("<ol", Qt::CaseInsensitive);
    if ((hasStructure || !data.hasText()) && html.size() < longestHtml) {
        if (const Result<importing::FlatText> flat = importing::flattenHtml("<html>" + html))
            return flat->lines.join(u'\n');
    }
    return importing::withPlainLineEnds(data.text());
}

Result<QList<importing::Source>> sourcesOffered(const QMimeData& data)
{
    if (const QStringList files = localFilesIn(data); !files.isEmpty())
        return importing::readSources(files);
    return QList<importing::Source>{{.text = textOffered(data)}};
}

} // namespace clockmaker
