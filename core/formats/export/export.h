#pragma once

#include "core/model/design.h"

/// Writes a design in formats that other programs read, none of which holds all of it.
namespace clockmaker::exporting {

enum class Format { Twee, Markdown, Csv, Dot, Mermaid };

struct FormatInfo {
    Format format = Format::Twee;
    QString ending; ///< The file extension, without its dot.
    QString title;  ///< Translated.
};

QList<FormatInfo> allFormats();

struct Export {
    QByteArray bytes; ///< UTF-8.
    /// Translated sentences on what this design has and the format cannot hold. If the file holds hidden
    /// values, the first says so.
    QStringList losses;
};

/// With `only`, of that flow alone.
Export exportDesign(const Design& design, Format format, FlowId only = {});

} // namespace clockmaker::exporting
