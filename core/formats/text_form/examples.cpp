#include "core/formats/text_form/examples.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/text_form/yaml_parser.h"

#include <QDir>

namespace clockmaker {
namespace {

ExampleInfo headingOfExample(const QString& name)
{
    const Result<QByteArray> text = readFileBytes(*exampleFile(name));
    YamlMemory memory;
    const Result<YamlNode> heading =
        parseYaml(text ? text->left(text->indexOf("\nflows:")) : QByteArray(), memory);
    const auto textUnder = [&heading](const char* key) {
        const YamlNode* value = heading ? heading->find(key) : nullptr;
        return value ? value->text.toString() : QString();
    };
    return {name, textUnder("title"), textUnder("summary"), textUnder("credit")};
}

} // namespace

QStringList exampleNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.yaml"}, QDir::Files))
        names << file.completeBaseName();
    names.sort();
    return names;
}

QList<ExampleInfo> listExamples()
{
    QList<ExampleInfo> examples;
    for (const QString& name : exampleNames())
        examples << headingOfExample(name);
    return examples;
}

Result<QString> exampleFile(const QString& name, int version)
{
    const QStringList names = exampleNames();
    if (!names.contains(name))
        return Error{Tr::tr("There is no example “%1”. The examples are: %2.").arg(name, names.join(", "))};
    const QString older = QString(":/examples/version-%1/%2.yaml").arg(QString::number(version), name);
    return QFile::exists(older) ? older : ":/examples/" + name + ".yaml";
}

Result<Design> loadExample(const QString& name, SourceLines* lines)
{
    const Result<QString> file = exampleFile(name);
    if (!file)
        return file.error();
    Result<Design> design = readDesignFile(*file, lines);
    if (design)
        return design;
    Error error = design.error();
    error.file = examplePrefix + name;
    return error;
}

} // namespace clockmaker
