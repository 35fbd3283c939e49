#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Runs a flow and comes back when all its trails have ended.
struct RunFlow {
    static constexpr auto key = "run";

    Name flow;
    Expression subject; ///< Empty passes on the caller's.
    QList<Argument> arguments;
    bool alongside = false; ///< Start it as a trail of its own, and go on without waiting.

    bool operator==(const RunFlow&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &RunFlow::flow);
        field("for", &RunFlow::subject);
        field("with", &RunFlow::arguments);
        field("alongside", &RunFlow::alongside);
    }

    Footprint footprint() const { return {.runs = this}; }
    static void menu(const auto& offer) { offer(Tr::tr("Run another flow"), RunFlow{}); }

    static void form(auto& form)
    {
        form.call(Tr::tr("The same as here"));
        form.flag(Tr::tr("As a trail of its own, without waiting"), &RunFlow::alongside);
    }

    QString sentence(const auto& words) const
    {
        //: %1 is the title of a flow, which is played and then left.
        const QString call = Tr::tr("run “%1”");
        QString phrase = (alongside ? Tr::tr("start “%1” alongside") : call).arg(words.flow(flow));
        if (!subject.isEmpty())
            phrase = Tr::tr("%1 for %2").arg(phrase, words.value(subject));
        return arguments.isEmpty() ? phrase
                                   : Tr::tr("%1 with %2").arg(phrase, words.arguments(arguments, flow));
    }
};

} // namespace clockmaker
