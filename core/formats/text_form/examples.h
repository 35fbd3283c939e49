#pragma once

#include "core/formats/text_form/text_form.h"

namespace clockmaker {

/// Put before an example's name where a file is expected: `example:NAME`.
inline constexpr QLatin1String examplePrefix("example:");

struct ExampleInfo {
    QString name;
    QString title;
    QString summary;
    QString credit;
};

/// The names of the designs that come with the program, in alphabetical order.
QStringList exampleNames();

/// Reads only the heading of each, so it is quick.
QList<ExampleInfo> listExamples();

/// The resource that holds an example. The error lists those that there are.
/// A text of an older `version` that uses an example may rely on any of its parts, so it gets the example as
/// that version had it.
Result<QString> exampleFile(const QString& name, int version = textFormVersion);

Result<Design> loadExample(const QString& name, SourceLines* lines = nullptr);

} // namespace clockmaker
