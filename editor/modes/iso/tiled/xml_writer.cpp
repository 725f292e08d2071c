#include "editor/modes/iso/tiled/xml.h"
#include "runtime/gl/qt_types.h"
#include "runtime/modes/iso/custom_fields.h"

#include <QXmlStreamWriter>

namespace triptych::iso::tiled {
namespace {

QString textOf(const Node& value) {
    if (value.as<std::string>())
        return toQt(*value.as<std::string>());
    if (value.as<bool>())
        return *value.as<bool>() ? "1" : "0";
    QStringList parts;
    for (const Node& item : itemsOf(value))
        parts.append(item.find("x") && item.find("y") ? textOf(*item.find("x")) + ',' + textOf(*item.find("y"))
                                                      : textOf(item));
    return numberOf(value) ? toQt(formatNumber(*numberOf(value)))
                           : parts.join(parts.value(0).contains(',') ? ' ' : ',');
}

/// XML cannot hold control characters, even escaped.
QString writable(QString text) {
    return text.removeIf(
        [](QChar letter) { return letter < ' ' && letter != '\n' && letter != '\r' && letter != '\t'; });
}

class XmlWriter {
public:
    explicit XmlWriter(QByteArray& out) : xml_(&out) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
    }

    void root(const Node& map) {
        element("map", map, {"type"});
        xml_.writeEndDocument();
    }

private:
    static bool isAttribute(const Node::Member& member, std::string_view element) {
        constexpr std::array elsewhere{"image", "imagewidth", "imageheight", "transparentcolor",
                                       "data",  "encoding",   "compression", "ellipse",
                                       "point", "capsule"};
        return std::ranges::count(elsewhere, member.key) == 0 && !(element == "text" && member.key == "text") &&
               (member.key == "wangid" || (member.value.itemCount() < 0 && !member.value.as<Node::Object>()));
    }

    void element(std::string_view name, const Node& node, Keys leftOut = {}) {
        if (!node.as<Node::Object>())
            return;
        const Node::Object& members = *node.as<Node::Object>();
        xml_.writeStartElement(toQt(name));
        for (const Node::Member& member : members)
            if (isAttribute(member, name) && std::ranges::count(leftOut, member.key) == 0)
                attribute(member.key, member.value);
        if (const Node* text = name == "text" ? node.find("text") : nullptr)
            xml_.writeCharacters(writable(textOf(*text)));
        // Tiled must meet a tileset's image before its tiles, and the tilesets before the layers.
        image(node);
        for (const bool layers : {false, true})
            for (const Node::Member& member : members)
                if (!isAttribute(member, name) && (member.key == "layers") == layers)
                    child(member, node);
        xml_.writeEndElement();
    }

    void attribute(std::string_view key, const Node& value) {
        const auto fitsAName = [](char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; };
        if (!key.empty() && std::ranges::all_of(key, fitsAName))
            xml_.writeAttribute(toQt(key), writable(textOf(value)));
    }

    void image(const Node& holder) {
        if (!holder.find("image"))
            return;
        xml_.writeEmptyElement("image");
        for (const auto& [from, to] :
             {std::pair("image", "source"), std::pair("imagewidth", "width"), std::pair("imageheight", "height")})
            if (const Node* value = holder.find(from))
                attribute(to, *value);
        if (const Node* key = holder.find("transparentcolor"))
            xml_.writeAttribute("trans", textOf(*key).remove('#'));
    }

    void child(const Node::Member& member, const Node& parent) {
        const auto& [key, value] = member;
        if (key == "data") {
            data(parent);
        } else if (key == "layers") {
            for (const Node& layer : *value.as<Node::Array>()) {
                const std::string& type = *layer.find("type")->as<std::string>();
                element(type == "tilelayer" ? "layer" : type, layer, {"type", "x", "y"});
            }
        } else if (key == "polygon" || key == "polyline") {
            xml_.writeEmptyElement(toQt(key));
            attribute("points", value);
        } else if (value.as<bool>() && *value.as<bool>()) {
            xml_.writeEmptyElement(toQt(key));
        } else if (const auto list = std::ranges::find(xmlLists, key, &XmlList::key); list != xmlLists.end()) {
            items(*list, itemsOf(value));
        } else if (std::ranges::all_of(key, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
                   !key.empty()) {
            element(key, value, {key == "objectgroup" ? "type" : ""});
        }
    }

    void items(const XmlList& list, const Node::Array& all) {
        if (!list.wrapper.empty())
            xml_.writeStartElement(toQt(list.wrapper));
        for (const Node& item : all)
            list.item == "property" ? property(item) : element(list.item, item);
        if (!list.wrapper.empty())
            xml_.writeEndElement();
    }

    void property(const Node& node) {
        Record record(node);
        const Node value = record.find("value") ? *record.find("value") : Node{};
        if (value.as<bool>())
            record.text("value", *value.as<bool>() ? "true" : "false");
        // JSON does not say of what type the members of a class are.
        const bool described = record.find("properties") != nullptr;
        for (const auto& [name, member] :
             value.as<Node::Object>() && !described ? *value.as<Node::Object>() : Node::Object()) {
            const char* type = member.as<bool>()           ? "bool"
                               : member.as<double>()       ? "float"
                               : numberOf(member)          ? "int"
                               : member.as<Node::Object>() ? "class"
                                                           : "string";
            record.append("properties", Record().text("name", name).text("type", type).set("value", member).take());
        }
        element("property", (value.as<Node::Object>() ? record.remove({"value"}) : record).take());
    }

    void data(const Node& layer) {
        const auto* numbers = layer.find("data")->as<Node::WideRow>();
        xml_.writeStartElement("data");
        xml_.writeAttribute("encoding", numbers ? "csv" : "base64");
        if (const Node* compression = layer.find("compression"))
            attribute("compression", *compression);
        const auto width = static_cast<std::size_t>(numberOf(*layer.find("width")).value_or(1));
        std::string line;
        for (std::size_t index = 0; numbers && index < numbers->size(); ++index) {
            line.append(index % width == 0 ? "\n" : "")
                .append(std::to_string((*numbers)[index]))
                .push_back(index + 1 < numbers->size() ? ',' : '\n');
            if (index % width == width - 1)
                xml_.writeCharacters(toQt(std::exchange(line, {})));
        }
        if (!numbers)
            xml_.writeCharacters(textOf(*layer.find("data")));
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
};

} // namespace

QByteArray writeXml(const Node& map) {
    QByteArray out;
    XmlWriter(out).root(map);
    return out;
}

} // namespace triptych::iso::tiled
