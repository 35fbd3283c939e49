#include "editor/kit/game/start_forms.h"

#include "core/base/tr.h"
#include "core/game/flow_form.h"
#include "core/game/scene/starting.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/numbered_choice.h"
#include "editor/kit/game/scene_text.h"

#include <algorithm>

namespace clockmaker {
namespace {

QList<FormField> fieldsOfForm(const scene::Form& form)
{
    QList<FormField> fields;
    for (const scene::Form::Field& field : form.fields)
        fields << fieldFor(field);
    return fields;
}

std::vector<std::string> valuesForScene(const QStringList& values)
{
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const QString& value : values)
        texts.push_back(value.toStdString());
    return texts;
}

} // namespace

void askForm(InlineForm& host, const scene::Form& form, const InlineForm::Accept& accept)
{
    const scene::Form::Field& first = form.fields.front();
    const bool isNumbered = !first.choices.empty() && first.choices.size() <= NumberedChoice::mostChoices &&
                            (first.isSubject || form.fields.size() == 1);
    if (!isNumbered) {
        host.ask(toQt(form.title), fieldsOfForm(form), Tr::tr("Start"), accept);
        return;
    }
    const QString title = first.caption.empty()
                              ? toQt(form.title)
                              : Tr::tr("%1 · %2").arg(toQt(form.title), toQt(first.caption));
    host.choose(title, first, form.fields.size() == 1 ? Tr::tr("Start") : Tr::tr("Go on"),
                [&host, form, accept](const QStringList& chosen) -> Failure {
                    if (form.fields.size() == 1)
                        return accept(chosen);
                    const auto choice = std::ranges::find(form.fields[0].choices, chosen[0].toStdString(),
                                                          &scene::Form::Choice::value);
                    const scene::Form rest{
                        Tr::tr("%1: %2").arg(toQt(form.title), toQt(choice->label)).toStdString(),
                        {form.fields.begin() + 1, form.fields.end()}};
                    askForm(host, rest,
                            [chosen, accept](const QStringList& values) { return accept(chosen + values); });
                    return {};
                });
}

Failure makeWithForm(InlineForm& host, OpenGame& game, const scene::Move& move)
{
    const scene::Form form = game.game() ? game::formFor(*game.game(), move) : scene::Form{};
    if (form.fields.empty())
        return game.make(move);
    askForm(host, form, [&game, move](const QStringList& values) {
        return game.make(scene::withValues(move, valuesForScene(values)));
    });
    return {};
}

Failure completeStart(InlineForm& host, const game::Position& position, const QString& title,
                      const game::Start& start, const std::function<Failure(const game::Start&)>& begin)
{
    const Result<scene::Form> form = game::formToStart(position, start);
    if (!form)
        return form.error();
    if (form->fields.empty())
        return begin(start);
    host.ask(title, fieldsOfForm(*form), Tr::tr("Start"),
             [position, start, begin](const QStringList& values) -> Failure {
                 const Result<game::Start> complete =
                     game::startWith(position, start, valuesForScene(values));
                 return complete ? begin(*complete) : complete.error();
             });
    return {};
}

} // namespace clockmaker
