#pragma once

#include "core/formats/text_form/text_form.h"

namespace clockmaker {

/// A design with what is known of where it came from.
struct DesignSource {
    enum class Kind { Project, Text, Example };

    Kind kind = Kind::Text;
    QString file; ///< As it was given.
    Design design;
    SourceLines lines; ///< Empty for a project.
    qsizetype games = 0;
    qsizetype versions = 0;

    /// A message about a place in the design, with its file and, if it has one, its line.
    Error errorAt(const Place& place, const QString& message) const
    {
        return {message, file, lines.lineOf(place)};
    }
};

/// A project is recognised by its content, or by its extension.
DesignSource::Kind kindOfSource(const QString& file);

/// Reads the design of a project, of a file in the text form, or of `example:NAME`. It changes no file.
Result<DesignSource> loadDesign(const QString& file);

} // namespace clockmaker
