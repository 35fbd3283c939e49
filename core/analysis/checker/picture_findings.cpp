#include "core/analysis/checker/picture_findings.h"

#include "core/base/tr.h"
#include "core/model/picture_uses.h"

namespace clockmaker {

QList<Finding> checkPictures(const Design& design, const CheckOptions& options)
{
    QList<Finding> findings;
    const auto warn = [&findings](Problem::Code code, const Place& place, const QString& headline,
                                  const QString& detail, const QList<Fix>& fixes) {
        findings << makeFinding(code, Problem::Severity::Warning, place, headline, detail, fixes);
        findings.last().namesItsPlace = false;
    };
    QHash<QString, QByteArray> known;
    for (const Picture& picture : design.pictures) {
        if (known.contains(picture.name))
            warn(Problem::Code::DuplicateName, {}, Tr::tr("Two pictures are called “%1”.").arg(picture.name),
                 Tr::tr("Only the first is shown."), {});
        else
            known.insert(picture.name, picture.data);
    }
    QSet<QString> seen;
    for (const PictureUse& use : pictureUses(design)) {
        if (seen.contains(use.name) || options.isCancelled())
            continue;
        seen.insert(use.name);
        const Fix removal{Tr::tr("Remove the picture"), [name = use.name](Design& edited) {
                              redirectPictures(edited, {{name, QString()}});
                          }};
        if (!known.contains(use.name))
            warn(Problem::Code::UnknownName, use.place,
                 Tr::tr("There is no picture called “%1”.").arg(use.name), {}, {removal});
        else if (const Failure failure = options.checkPicture(known.value(use.name)))
            warn(Problem::Code::InvalidValue, use.place,
                 Tr::tr("The picture “%1” cannot be shown.").arg(use.name), failure->message, {removal});
    }
    return findings;
}

} // namespace clockmaker
