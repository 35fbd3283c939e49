#include "app/commands/command.h"
#include "core/base/tr.h"
#include "core/formats/text_form/examples.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

ExitStatus runExamples(Invocation& call)
{
    QJsonArray json;
    QList<std::pair<QString, QString>> lines;
    for (const ExampleInfo& example : listExamples()) {
        json << QJsonObject{{"name", example.name},
                            {"title", example.title},
                            {"summary", example.summary},
                            {"credit", example.credit}};
        lines.emplaceBack(example.name, example.summary.isEmpty() ? example.title : example.summary);
    }
    if (call.wantsJson())
        call.printJson({{"examples", json}});
    else
        call.out() << twoColumns(lines) << '\n'
                   << Tr::tr("Give example:NAME wherever a file is expected.") << '\n';
    return ExitStatus::Done;
}

} // namespace

Command examplesCommand()
{
    return {.name = "examples",
            .summary = Tr::tr("Lists the examples."),
            .options = {jsonOption()},
            .run = runExamples};
}

} // namespace clockmaker
