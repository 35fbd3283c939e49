#pragma once

#include "core/base/tr.h"
#include "core/wording/grammar.h"
#include "core/wording/languages/phrase.h"

namespace clockmaker::grammar {

/// The grammar of one language. grammar.h says what each function gives. These defaults know no grammar and
/// leave every title as it is, so they serve a language that has no rules of its own.
class Rules {
public:
    Rules() = default;
    virtual ~Rules() = default;
    Q_DISABLE_COPY_MOVE(Rules)

    virtual Form formOf(const Phrase& /*title*/) const { return Form::Quality; }
    /// Whether its first letter becomes small inside a sentence.
    virtual bool losesCapital(const Phrase& /*title*/) const { return false; }
    virtual bool isWordedAsQuestion(const Phrase& /*title*/) const { return false; }
    virtual bool hasDeterminer(const Phrase& /*noun*/) const { return false; }
    virtual bool endsInDeterminer(const Phrase& /*words*/) const { return false; }
    virtual bool endsInPreposition(const Phrase& /*words*/) const { return false; }
    virtual bool namesDie(const Phrase& /*words*/) const { return false; }

    virtual QString definite(const QString& noun) const { return noun; }
    virtual QString indefinite(const QString& noun) const { return noun; }
    virtual QString possessed(const QString& owner, const QString& noun) const
    {
        //: %2 is a column of the record %1: "the envoy’s court".
        return Tr::tr("%1’s %2").arg(owner, noun);
    }
    virtual QString asQuantity(const QString& noun) const { return noun; }
    virtual QString singular(const QString& /*nouns*/) const { return {}; }
    virtual QString plural(const QString& noun) const { return noun; }
    virtual QString headOf(const QString& noun) const { return noun; }

    virtual QString denied(const QString& /*statement*/) const { return {}; }
    virtual QString ofSeveral(const Phrase& /*predicate*/) const { return {}; }
    virtual QString complementOf(const Phrase& /*predicate*/) const { return {}; }
    virtual QString mended(const QString& condition) const { return condition; }
};

const Rules& englishRules();
const Rules& frenchRules();
const Rules& germanRules();

} // namespace clockmaker::grammar
