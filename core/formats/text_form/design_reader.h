#pragma once

#include "core/formats/text_form/text_form.h"
#include "core/formats/text_form/yaml_parser.h"

#include <functional>

namespace clockmaker {

/// Copies the design that an entry of `uses` names into the one being read.
using UseDesign = std::function<Failure(Design& design, const QString& source)>;

/// The design that a YAML document of this version of the text form describes, with new ids.
Result<Design> designFromYaml(const YamlNode& document, int version, const UseDesign& use,
                              SourceLines& lines);

} // namespace clockmaker
