#include "tests/text_form/yaml_library.h"

#include <QHash>
#include <QRegularExpression>

#include <yaml.h>

#include <algorithm>
#include <span>

namespace clockmaker::testing {
namespace {

/// By the types of YAML 1.1, and the numbers that 1.2 adds.
QByteArray retyped(const QByteArray& bare)
{
    static const QRegularExpression yes(R"(\A(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)\z)");
    static const QRegularExpression no(R"(\A(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)\z)");
    static const QRegularExpression nothing(R"(\A(~|null|Null|NULL|)\z)");
    static const QRegularExpression odd(
        R"(\A([-+]?(0[0-9_]+|0x[0-9a-fA-F_]+|0o[0-7]+|0b[01_]+|[0-9]+_[0-9_]*|[1-9][0-9_]*(:[0-5]?[0-9])+|)"
        R"([0-9_]*\.[0-9_]+|[0-9]+\.|[0-9.]+[eE][-+]?[0-9]+|\.inf|[0-9]{17,})|\+[0-9]+|\.nan|\d{4}-\d\d-\d\d)\z)");
    const QString text = QString::fromUtf8(' ' + bare).mid(1);
    if (text.contains(yes) || text.contains(no))
        return text.contains(yes) ? "true" : "false";
    if (text.contains(nothing))
        return "null";
    return text.contains(odd) && bare != QByteArray::number(bare.toDouble()) ? "0" : bare;
}

class DocumentCopier {
public:
    DocumentCopier(yaml_document_t& from, yaml_document_t& to, KeyOrder order)
        : m_from(from), m_to(to), m_order(order)
    {}

    /// Returns the copy's index.
    int copy(int index)
    {
        const yaml_node_t& node = *yaml_document_get_node(&m_from, index);
        if (node.type == YAML_SCALAR_NODE) {
            const bool isBare = node.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
            const QByteArray text = isBare ? retyped(contentOf(index)) : contentOf(index);
            return yaml_document_add_scalar(
                &m_to, nullptr, reinterpret_cast<const yaml_char_t*>(text.constData()),
                static_cast<int>(text.size()),
                isBare ? YAML_PLAIN_SCALAR_STYLE : YAML_SINGLE_QUOTED_SCALAR_STYLE);
        }
        const QByteArray content = contentOf(index);
        if (m_copies.contains(content))
            return m_copies[content];
        const bool isMap = node.type == YAML_MAPPING_NODE;
        const int made = isMap ? yaml_document_add_mapping(&m_to, nullptr, YAML_BLOCK_MAPPING_STYLE)
                               : yaml_document_add_sequence(&m_to, nullptr, YAML_BLOCK_SEQUENCE_STYLE);
        m_copies.insert(content, made);
        for (const auto& [key, value] : childrenOf(node)) {
            if (isMap)
                yaml_document_append_mapping_pair(&m_to, made, copy(key), copy(value));
            else
                yaml_document_append_sequence_item(&m_to, made, copy(value));
        }
        return made;
    }

private:
    /// The items of a list have a key of zero.
    std::vector<yaml_node_pair_t> childrenOf(const yaml_node_t& node) const
    {
        std::vector<yaml_node_pair_t> children;
        if (node.type == YAML_SEQUENCE_NODE) {
            for (const int item : std::span(node.data.sequence.items.start, node.data.sequence.items.top))
                children.push_back({0, item});
            return children;
        }
        children.assign(node.data.mapping.pairs.start, node.data.mapping.pairs.top);
        if (m_order == KeyOrder::Sorted)
            std::ranges::sort(children, {},
                              [this](const yaml_node_pair_t& pair) { return contentOf(pair.key); });
        return children;
    }

    /// A scalar's text; for a list or a map, bytes that only an equal one has.
    QByteArray contentOf(int index) const
    {
        const yaml_node_t& node = *yaml_document_get_node(&m_from, index);
        if (node.type == YAML_SCALAR_NODE)
            return {reinterpret_cast<const char*>(node.data.scalar.value),
                    static_cast<qsizetype>(node.data.scalar.length)};
        QByteArray content = QByteArray::number(node.type);
        for (const auto& [key, value] : childrenOf(node)) {
            for (const QByteArray& part : {key == 0 ? QByteArray() : contentOf(key), contentOf(value)})
                content += '/' + QByteArray::number(part.size()) + '/' + part;
        }
        return content;
    }

    yaml_document_t& m_from;
    yaml_document_t& m_to;
    KeyOrder m_order;
    QHash<QByteArray, int> m_copies;
};

int appendBytes(void* target, unsigned char* bytes, std::size_t size)
{
    static_cast<QByteArray*>(target)->append(reinterpret_cast<const char*>(bytes),
                                             static_cast<qsizetype>(size));
    return 1;
}

} // namespace

QByteArray loadedAndDumped(const QByteArray& text, KeyOrder order)
{
    yaml_parser_t parser{};
    yaml_document_t loaded{};
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(text.constData()),
                                 static_cast<std::size_t>(text.size()));
    if (yaml_parser_load(&parser, &loaded) == 0)
        qFatal("libyaml cannot load the text: %s", parser.problem);
    yaml_document_t copied{};
    yaml_document_initialize(&copied, nullptr, nullptr, nullptr, 0, 0);
    DocumentCopier(loaded, copied, order).copy(1);
    yaml_document_delete(&loaded);
    yaml_parser_delete(&parser);

    QByteArray dumped;
    yaml_emitter_t emitter{};
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_width(&emitter, 40);
    yaml_emitter_set_output(&emitter, appendBytes, &dumped);
    if (yaml_emitter_dump(&emitter, &copied) == 0)
        qFatal("libyaml cannot dump the text: %s", emitter.problem);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return dumped;
}

} // namespace clockmaker::testing
