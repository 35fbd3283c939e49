#pragma once

#include "core/expression/name_scope.h"

namespace clockmaker {

/// How a name in an expression is spoken of.
struct Meaning {
    QString words;       ///< With no article, unless the designer gave one or it is a record's.
    QString owner;       ///< For a bare column: its record, if that is certain. "the man".
    bool titled = false; ///< The words are a title, and not made from the name.
};

/// What the records of a sheet are called.
struct RecordNouns {
    QString one;  ///< "nation", "entry in the roster"
    QString many; ///< "nations"
};

/// The words for the names in a scope. It is cheap to copy, and must not outlive the design.
class NameLookup {
public:
    NameLookup(const Design& design, const Flow* flow) : m_scope(design, flow) {}

    const Design& design() const { return m_scope.design(); }
    Resolved resolve(const QString& source) const { return m_scope.resolve(source); }

    /// A scope in which a record of `sheet` is named `name`, is worded as `words`, and exposes its columns.
    NameLookup withRecord(const QString& name, const Name& sheet, const QString& words) const;
    NameLookup withParameters(const QList<Variable>& parameters) const;
    /// The scope of a step's own text, effects and rule, which come before any record is found.
    NameLookup beforeRows() const;
    /// The scope of the step's rows and exit, which can read the record that it found.
    NameLookup inRowsOf(const Step& step) const;

    /// Of a name, a column or a call.
    Meaning meaningOf(const Syntax& syntax) const;
    /// One of the two records of a pair: "first nation".
    QString pairMemberWords(int table, bool isFirst) const;
    RecordNouns nounsOf(const Name& sheet) const;
    /// "the man", or for a record with no name of its own "the unit".
    QString recordWords(const Name& as, const Name& sheet) const;
    /// How a search speaks of the record that it is trying: "that nation".
    QString soughtWords(const Name& sheet) const;
    /// The same, unless it is named: one search can stand inside another only if it names its record.
    QString candidateWords(const QString& name, const Name& sheet) const;

    /// Whether a number that is a setting is followed by its value.
    bool showsSettings = false;

private:
    QString wordsOf(const Local& record) const;

    NameScope m_scope;
    QHash<const Local*, QString> m_givenWords;
    bool m_knowsStep = false;
    bool m_inRows = false;
};

/// The title of a part, or else its name, as used inside a sentence.
QString wordsFor(const Item& part);

} // namespace clockmaker
