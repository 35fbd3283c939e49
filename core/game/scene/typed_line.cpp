#include "core/game/scene/typed_line.h"

#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// English is understood in every language.
bool isWordFor(const QString& typed, const scene::Offer& offer, const QString& translated,
               QStringView english)
{
    return typed.compare(QString::fromStdString(offer.key), Qt::CaseInsensitive) == 0 ||
           translated.startsWith(typed, Qt::CaseInsensitive) ||
           english.startsWith(typed, Qt::CaseInsensitive);
}

} // namespace

Result<scene::Move> readLine(const scene::Prompt& prompt, const QString& line)
{
    using enum scene::Prompt::Kind;
    const QString typed = line.trimmed();
    if (typed.isEmpty() && prompt.main)
        return prompt.main->offer.move;
    if (prompt.kind == Dice || prompt.kind == Number || prompt.kind == Words || !prompt.completions.empty())
        return scene::Move(scene::Type{typed.toStdString()});
    const Error yesOrNoWanted{Tr::tr("Answer yes or no.")};
    if (typed.isEmpty())
        return prompt.kind == YesOrNo ? yesOrNoWanted : Error{Tr::tr("Type one of those.")};
    const auto hasKey = [&](const scene::Offer& offer) {
        // Ten has the key 0 only to save a press.
        return typed == QString::fromStdString(offer.key) ||
               (typed == u"10" && offer.key == "0" && prompt.kind != List);
    };
    const auto hasLabel = [&typed](const scene::Offer& offer) {
        return typed.compare(QString::fromStdString(offer.label), Qt::CaseInsensitive) == 0;
    };
    if (const auto found = std::ranges::find_if(prompt.offers, hasKey); found != prompt.offers.end())
        return found->move;
    if (prompt.yes && isWordFor(typed, *prompt.yes, Tr::tr("yes"), u"yes"))
        return prompt.yes->move;
    if (prompt.no && isWordFor(typed, *prompt.no, Tr::tr("no"), u"no"))
        return prompt.no->move;
    if (const auto found = std::ranges::find_if(prompt.offers, hasLabel); found != prompt.offers.end())
        return found->move;
    if (prompt.main && hasLabel(prompt.main->offer))
        return prompt.main->offer.move;
    return prompt.kind == YesOrNo ? yesOrNoWanted : Error{Tr::tr("“%1” is not on offer.").arg(typed)};
}

const scene::Offer* offerOf(const scene::Prompt& prompt, const scene::Move& move)
{
    const auto found = std::ranges::find(prompt.offers, move, &scene::Offer::move);
    return found == prompt.offers.end() ? nullptr : &*found;
}

} // namespace clockmaker::game
