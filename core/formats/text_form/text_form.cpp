#include "core/formats/text_form/text_form.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/base/encoding.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/edits/embedding.h"
#include "core/edits/pictures.h"
#include "core/formats/text_form/design_reader.h"
#include "core/formats/text_form/examples.h"
#include "core/model/design_size.h"

#include <QDir>
#include <QRegularExpression>

namespace clockmaker {
namespace {

constexpr int maxUsedDesigns = 50;

Result<int> versionOf(const YamlNode& document)
{
    const YamlNode* version = document.find("clockmaker");
    if (!version)
        return Error{Tr::tr("This is not a Clockmaker design, which begins with the line “clockmaker: %1”.")
                         .arg(textFormVersion),
                     {},
                     1};
    const qint64 number = version->text.toLongLong();
    if (number >= 1 && number <= textFormVersion)
        return static_cast<int>(number);
    const QString message =
        number < 1 ? Tr::tr("“%1” is not a version of the text form.").arg(version->text)
                   : Tr::tr("This design is in version %1 of the text form, and needs a newer Clockmaker.")
                         .arg(number);
    return Error{message, {}, version->line, version->column};
}

/// Reads one design and all that it uses, within limits that hold for the whole.
class TextFormReader {
public:
    Result<Design> read(const QByteArray& text, const QString& file, SourceLines& lines)
    {
        m_open << QFileInfo(file).canonicalFilePath();
        Result<Design> design = parse(text, file, lines);
        m_open.removeLast();
        Failure failure = design ? checkSize(*design) : design.error();
        if (!failure) {
            stampNewClaims(*design);
            return design;
        }
        failure->file = file;
        return *failure;
    }

private:
    Result<Design> parse(const QByteArray& text, const QString& file, SourceLines& lines)
    {
        m_bytes += text.size();
        if (m_bytes > maxTextFileBytes)
            return Error{
                Tr::tr("The design is larger than the limit of %1 MB.").arg(maxTextFileBytes / 1024 / 1024)};
        // Of bytes that are not text, the parser says where the first bad one is.
        const QString encoding = detectEncoding(text).name;
        YamlMemory memory;
        const Result<YamlNode> document =
            parseYaml(encoding.isEmpty() ? text : decodeText(text, encoding).toUtf8(), memory);
        if (!document)
            return document.error();
        const Result<int> version = versionOf(*document);
        if (!version)
            return version.error();
        return designFromYaml(
            *document, *version,
            [&](Design& design, const QString& source) { return use(design, source, file, *version); },
            lines);
    }

    /// An untrusted design must not read other files, so paths and links out of its folder are refused.
    static Result<QString> locate(const QString& source, const QString& user, int version)
    {
        if (source.startsWith(examplePrefix))
            return exampleFile(source.mid(examplePrefix.size()), version);
        static const QRegularExpression neighbour(R"(\A[^/\\:]+\.ya?ml\z)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QDir folder = QFileInfo(user).dir();
        const QFileInfo file(folder, source);
        if (user.isEmpty() || !neighbour.match(source).hasMatch() ||
            (file.exists() && file.canonicalPath() != folder.canonicalPath()))
            return Error{Tr::tr("A design can use only “example:NAME”, or a .yaml file in its own folder.")};
        return file.filePath();
    }

    Failure use(Design& design, const QString& source, const QString& user, int version)
    {
        if (++m_used > maxUsedDesigns)
            return Error{Tr::tr("A design can use at most %1 others.").arg(maxUsedDesigns)};
        const Result<QString> path = locate(source, user, version);
        if (!path)
            return path.error();
        const Result<QByteArray> text = readFileBytes(*path);
        if (!text)
            return text.error();
        if (m_open.contains(QFileInfo(*path).canonicalFilePath()))
            return Error{Tr::tr("The designs use each other in a circle.")};
        SourceLines unused;
        const Result<Design> used = read(*text, *path, unused);
        if (!used)
            return used.error();
        if (Failure failure = checkRoomForPicturesOf(design, *used))
            return failure;
        embedDesign(design, *used, QFileInfo(*path).completeBaseName());
        return {};
    }

    QStringList m_open;
    qsizetype m_bytes = 0;
    int m_used = 0;
};

} // namespace

int SourceLines::lineOf(const Place& place) const
{
    for (const std::uint32_t id : {place.row.value, place.step.value, place.item.value, place.flow.value}) {
        if (const int line = byId.value(id); line > 0)
            return line;
    }
    return 0;
}

Result<Design> readDesign(const QByteArray& text, const QString& file, SourceLines* lines)
{
    SourceLines unused;
    return TextFormReader().read(text, file, lines ? *lines : unused);
}

Result<Design> readDesignFile(const QString& path, SourceLines* lines)
{
    const Result<QByteArray> text = readFileBytes(path);
    if (!text)
        return text.error();
    return readDesign(*text, path, lines);
}

Result<Design> readExcerpt(const QByteArray& text)
{
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("There is nothing to paste. Copy some steps first.")};
    Result<Design> design = readDesign(text);
    if (!design) {
        return Error{Tr::tr("Nothing was pasted, because the clipboard does not hold steps. Line %1: %2")
                         .arg(QString::number(std::max(1, design.error().line)), design.error().message)};
    }
    if (design->flows.isEmpty() ||
        (design->flows.first().steps.isEmpty() && design->flows.first().annotations.isEmpty()))
        return Error{Tr::tr("Nothing was pasted, because the design on the clipboard has no steps.")};
    return design;
}

} // namespace clockmaker
