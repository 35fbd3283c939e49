#pragma once

#include <QDirIterator>

#include <map>

namespace clockmaker::testing {

/// The text of every source and header of the program, by its path from the root.
inline std::map<QString, QString> productSources()
{
    const QDir root(CLOCKMAKER_SOURCE_DIR);
    std::map<QString, QString> sources;
    for (const char* layer : {"core", "editor", "app"}) {
        QDirIterator files(root.filePath(layer), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile source(files.next());
            if (!source.open(QIODevice::ReadOnly))
                qFatal("%s cannot be read", qPrintable(source.fileName()));
            sources.emplace(root.relativeFilePath(source.fileName()), QString::fromUtf8(source.readAll()));
        }
    }
    return sources;
}

} // namespace clockmaker::testing
