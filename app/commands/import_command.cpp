#include "app/commands/command.h"
#include "app/commands/conversion.h"
#include "core/analysis/checker/checker.h"
#include "core/base/tr.h"
#include "core/formats/import/import.h"
#include "core/storage/import_sources.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

using importing::Remark;

Result<importing::ImportOptions> importOptions(const Invocation& call)
{
    importing::ImportOptions options;
    for (const QString& correction : call.values("correct")) {
        if (!correction.contains(u'='))
            return Error{Tr::tr("--correct needs KEY=VALUE, and not “%1”.").arg(correction)};
        options.corrections.insert(correction.section(u'=', 0, 0), correction.section(u'=', 1));
    }
    return options;
}

Failure checkCorrections(const importing::ImportOptions& options, const QList<Remark>& remarks)
{
    for (auto each = options.corrections.begin(); each != options.corrections.end(); ++each) {
        const auto guess = std::ranges::find(remarks, each.key(), &Remark::key);
        if (guess == remarks.end() || each.key().isEmpty())
            return Error{Tr::tr("No guess has the key “%1”.").arg(each.key())};
        if (guess->value != each.value())
            return Error{Tr::tr("The guess “%1” cannot be corrected to “%2”.").arg(each.key(), each.value())};
    }
    return {};
}

QStringList valuesOfReadings(const Remark& remark)
{
    QStringList values;
    for (const importing::Interpretation& interpretation : remark.interpretations)
        values << interpretation.value;
    return values;
}

QString lineOfRemark(const Remark& remark, const QStringList& files)
{
    QString message = remark.message;
    if (remark.kind == Remark::Kind::Guess)
        message = Tr::tr("%1 Guessed: %2. (--correct %3=%4)")
                      .arg(message, remark.titleOfValue(), remark.key,
                           valuesOfReadings(remark).mid(0, 7).join(u'|'));
    return Error{message, files[remark.source], remark.line}.toString();
}

QJsonObject jsonOfRemark(const Remark& remark, const QStringList& files)
{
    QJsonObject json{{"kind", keyOf(remark.kind)},
                     {"file", files[remark.source]},
                     {"line", remark.line},
                     {"message", remark.message}};
    if (remark.kind == Remark::Kind::Guess) {
        json["key"] = remark.key;
        json["value"] = remark.value;
        json["values"] = QJsonArray::fromStringList(valuesOfReadings(remark));
    }
    return json;
}

void reportImport(const Invocation& call, const QString& path, const importing::Import& import)
{
    // The long searches are left to `check`.
    constexpr double effort = 0.02;
    const QList<Problem> problems = problemsOf(check(import.design, {.effort = effort}));
    const qint64 errors = std::ranges::count(problems, Problem::Severity::Error, &Problem::severity);
    const qint64 warnings = std::ranges::count(problems, Problem::Severity::Warning, &Problem::severity);
    const QStringList files = call.operands();
    QStringList notes;
    QJsonArray remarks;
    for (const Remark& remark : import.remarks) {
        notes << lineOfRemark(remark, files);
        remarks << jsonOfRemark(remark, files);
    }
    notes << notesOnWhatWasKept(path);
    QStringList lines;
    QJsonArray sources;
    for (qsizetype index = 0; index < files.size(); ++index) {
        lines << files[index] + ": " + titleOf(import.formats[index]);
        sources << QJsonObject{{"file", files[index]}, {"format", keyOf(import.formats[index])}};
    }
    if (call.wantsJson()) {
        call.printJson({{"output", path},
                        {"notes", QJsonArray::fromStringList(notes)},
                        {"sources", sources},
                        {"remarks", remarks},
                        {"errors", errors},
                        {"warnings", warnings}});
        return;
    }
    lines << notes << Tr::tr("Wrote %1. %2").arg(path, importing::summaryOf(import.design));
    if (errors + warnings > 0)
        lines << Tr::tr("Errors: %1. Warnings: %2. “clockmaker check” lists them.").arg(errors).arg(warnings);
    call.out() << printable(lines.join(u'\n')) << '\n';
}

ExitStatus runImport(Invocation& call)
{
    const Result<QString> path = call.outputPath(designEndings);
    if (!path)
        return call.fail(path.error());
    const Result<importing::ImportOptions> options = importOptions(call);
    if (!options)
        return call.fail(options.error());
    const Result<QList<importing::Source>> sources = importing::readSources(call.operands());
    if (!sources)
        return call.fail(sources.error());
    if (sources->size() == 1 && sources->first().design)
        return convert(call, *path);

    const Result<importing::Import> import = importing::importSources(*sources, *options);
    if (!import)
        return call.fail(import.error());
    if (const Failure failure = checkCorrections(*options, import->remarks))
        return call.fail(*failure);
    if (const Failure failure = writeDesignTo(*path, import->design))
        return call.fail(*failure);
    reportImport(call, *path, *import);
    return ExitStatus::Done;
}

} // namespace

Command importCommand()
{
    return {.name = "import",
            .operands = "SOURCE...",
            .summary = Tr::tr("Makes a design from articles, tables, Twine stories and Foundry roll tables."),
            .options = {outputOption(),
                        {"correct", Tr::tr("Corrects a guess. It may repeat."), "KEY=VALUE"},
                        forceOption(),
                        jsonOption()},
            .run = runImport};
}

} // namespace clockmaker
