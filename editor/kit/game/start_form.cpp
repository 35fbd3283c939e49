#include "editor/kit/game/start_form.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker {

Failure completeStart(InlineForm& form, const game::Position& position, const QString& title,
                      const game::Start& start, const std::function<Failure(const game::Start&)>& begin)
{
    const FlowSymbol* flow = findById(position.symbols().flows, start.flow);
    if (!flow)
        return begin(start);
    QList<FormField> fields;
    const bool needsSubject = flow->subjectTable >= 0 && start.subject == engine::none;
    if (needsSubject) {
        const Type type{Type::Kind::Record, flow->subjectTable};
        FormField subject{position.symbols().tables[flow->subjectTable].title, {}};
        for (const engine::Value record : possibleValues(position.words(), type))
            subject.choices << FormField::Choice{position.display(type, record), QString::number(record)};
        if (subject.choices.isEmpty())
            return Error{Tr::tr("%1 is empty, so there is nobody to run this for.").arg(subject.caption)};
        fields << subject;
    }
    QStringList names;
    for (const ValueSymbol& parameter : flow->parameters) {
        if (position.hides(parameter))
            continue;
        names << parameter.name;
        fields << fieldFor(position, parameter, parameter.initial);
    }
    if (fields.isEmpty())
        return begin(start);
    form.ask(title, fields, Tr::tr("Start"), [start, needsSubject, names, begin](QStringList values) {
        game::Start complete = start;
        if (needsSubject)
            complete.subject = values.takeFirst().toLongLong();
        for (const QString& name : names)
            complete.parameters << game::Start::Parameter{name, {values.takeFirst()}};
        return begin(complete);
    });
    return {};
}

} // namespace clockmaker
