#include "app/commands/invocation.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace clockmaker {
namespace {

Error outOfRange(const QString& option, const QString& least, const QString& most, const QString& given)
{
    return {Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.").arg(option, least, most, given)};
}

} // namespace

Result<std::optional<std::int64_t>> Invocation::number(const QString& option, std::int64_t least,
                                                       std::int64_t most) const
{
    if (!has(option))
        return std::optional<std::int64_t>();
    bool isNumber = false;
    const std::int64_t given = value(option).toLongLong(&isNumber);
    if (!isNumber || given < least || given > most)
        return outOfRange(option, QString::number(least), QString::number(most), value(option));
    return std::optional(given);
}

Result<std::uint64_t> Invocation::seed() const
{
    // 32 bits keep a seed short enough to type in again.
    if (!has("seed"))
        return std::uint64_t{QRandomGenerator::system()->generate()};
    bool isNumber = false;
    const std::uint64_t given = value("seed").toULongLong(&isNumber);
    if (!isNumber)
        return outOfRange("seed", "0", QString::number(UINT64_MAX), value("seed"));
    return given;
}

Result<QString> Invocation::outputPath(const QStringList& endings) const
{
    const QString path = value("output");
    const QFileInfo file(path);
    if (path.isEmpty())
        return Error{Tr::tr("Name the file to write with -o.")};
    if (!endings.contains(file.suffix().toLower()))
        return Error{Tr::tr("The file's name must end in one of: .%1").arg(endings.join(", .")), path};
    if (!file.exists())
        return path;
    for (const QString& input : operands()) {
        if (QFileInfo(input).canonicalFilePath() == file.canonicalFilePath())
            return Error{Tr::tr("This is the file that is being read. Choose another name."), path};
    }
    if (!has("force"))
        return Error{Tr::tr("The file exists. Add --force to replace it."), path};
    return path;
}

void Invocation::printJson(const QJsonObject& object) const
{
    out() << QString::fromUtf8(QJsonDocument(object).toJson());
}

ExitStatus Invocation::fail(const Error& error, ExitStatus status) const
{
    out().flush();
    err() << printable(error.file.isEmpty() ? "clockmaker: " + error.message : error.toString()) << Qt::endl;
    return status;
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace clockmaker
