#pragma once

#include "core/expression/name_scope.h"
#include "core/wording/abridger.h"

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
    explicit NameLookup(NameScope scope) : m_scope(std::move(scope)) {}

    const NameScope& scope() const { return m_scope; }
    const Design& design() const { return m_scope.design(); }
    /// As it is to be worded, which for brief words is not as it was written.
    Resolved resolve(const QString& source) const;
    /// Whether the words are notes for a chart: values have no article, and comparisons are in figures.
    bool isBrief() const { return m_abridger != nullptr; }
    /// Whether brief words leave the record unsaid, since the rules here are all about it.
    bool isTopic(const Local* record) const;
    /// Whether a number that is a setting is followed by its value.
    bool showsSettings() const { return m_showsSettings; }

    /// Null if there is none.
    const Flow* flowNamed(const Name& name) const { return flowIndex().byName.value(name.text); }
    /// The displayName() of a flow, which need not exist.
    QString flowTitle(const Name& name) const;
    /// An outcome's tag that is a code, such as "lt5", is spoken as the label of the rows that give it,
    /// provided that the label means that outcome and no other. Anything else in quotes stays as it is.
    QString quotedWords(const QString& quoted) const;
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

protected:
    NameScope m_scope;
    QHash<const Local*, QString> m_givenWords; ///< For the record that a step's search is trying.
    bool m_knowsStep = false;
    bool m_showsSettings = false;
    const Abridger* m_abridger = nullptr;

private:
    struct FlowIndex {
        QHash<QString, const Flow*> byName;
        QHash<QString, QString> subjectNames; ///< By sheet: what the first flow to name its record calls it.
    };

    /// What takes a search of every flow. It is worked out when first needed, and shared by all copies.
    struct Indexes {
        std::optional<FlowIndex> flows;
        std::optional<QHash<QString, QString>> outcomeLabels;
    };

    const FlowIndex& flowIndex() const;
    QString wordsOf(const Local& record) const;

    std::shared_ptr<Indexes> m_indexes = std::make_shared<Indexes>();
};

/// The title of a part, or else its name, as used inside a sentence.
QString wordsFor(const Item& part);

} // namespace clockmaker
