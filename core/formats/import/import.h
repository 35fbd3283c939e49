#pragma once

#include "core/formats/import/source.h"

#include <QHash>

#include <functional>

/// Reads articles, tables, Twine stories and Foundry roll tables into a design. Safe on any thread.
namespace clockmaker::importing {

inline constexpr qsizetype maxSourceLines = 500'000;
/// Limits for one import.
inline constexpr qsizetype maxSteps = 20'000;
inline constexpr qsizetype maxTables = 1'000;
/// Limits for one step or sheet.
inline constexpr qsizetype maxRows = 10'000;
inline constexpr qsizetype maxColumns = 200;

enum class Format { Paragraphs, Tables, Twine, Foundry, Design };

/// What scripts see: "paragraphs".
QString keyOf(Format format);
QString titleOf(Format format);

/// One possible interpretation of an ambiguous part of a source.
struct Interpretation {
    QString value; ///< The value to give in a correction.
    QString title;
};

/// Something that the user should know about an import.
struct Remark {
    enum class Kind {
        Fault,   ///< A gap, an overlap or a broken jump of the source, kept as it is.
        Guess,   ///< Can be corrected.
        Dropped, ///< Left out.
        Kept,    ///< Not understood, and kept as text.
    };

    Kind kind = Kind::Guess;
    int source = 0; ///< An index into the sources.
    int line = 0;   ///< From 1; 0 for the whole source.
    QString quote;  ///< The words that it is about, which stand on that line or soon after. May be empty.
    QString message;

    QString
        key; ///< Identifies a guess in ImportOptions::corrections. Stable while the sources do not change.
    QString value; ///< The interpretation that was chosen.
    QList<Interpretation> interpretations;
    bool takesAnyDice = false; ///< A correction may also be any dice expression.

    QString titleOfValue() const;
};

QString keyOf(Remark::Kind kind);

struct ImportOptions {
    QHash<QString, QString> corrections;
    Design host; ///< The design that the import will join, whose names it avoids.
    std::function<bool()> isCancelled;
};

struct Import {
    Design design;
    QList<Format> formats; ///< The format of each source.
    QStringList texts;     ///< Of each source, in the encoding that was taken.
    QList<Remark> remarks; ///< In the order of the sources and their lines.
};

/// Recognises each source by its content. One that cannot be read fails the whole import.
Result<Import> importSources(const QList<Source>& sources, const ImportOptions& options = {});

/// "Flows: 2. Steps: 19."
QString summaryOf(const Design& design);

} // namespace clockmaker::importing
