#include "core/storage/import_sources.h"

#include "core/base/text_file.h"
#include "core/storage/design_source.h"

namespace clockmaker::importing {

Result<Source> readSource(const QString& file)
{
    if (kindOfSource(file) == DesignSource::Kind::Text && !file.endsWith(".yaml", Qt::CaseInsensitive) &&
        !file.endsWith(".yml", Qt::CaseInsensitive)) {
        const Result<QByteArray> bytes = readFileBytes(file, maxSourceBytes);
        Result<Source> source = bytes ? sourceFromBytes(file, *bytes) : bytes.error();
        if (!source || !isDesignText(source->text))
            return source;
    }
    const Result<DesignSource> loaded = loadDesign(file);
    if (!loaded)
        return loaded.error();
    return Source{.name = file, .design = loaded->design};
}

Result<QList<Source>> readSources(const QStringList& files)
{
    QList<Source> sources;
    for (const QString& file : files) {
        const Result<Source> source = readSource(file);
        if (!source)
            return source.error();
        sources << *source;
    }
    return sources;
}

} // namespace clockmaker::importing
