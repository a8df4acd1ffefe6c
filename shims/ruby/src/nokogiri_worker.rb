# frozen_string_literal: true

# Nokogiri, through the tree that its users get.

# libxml2 would look in the system's catalog for an entity that is missing from the copy.
ENV['XML_CATALOG_FILES'] = ''

require 'nokogiri'
require_relative 'wire'

XML = Nokogiri::XML
OPTIONS = %i[strict noent dtdload dtdattr].freeze

IDENTITY = {
  name: 'nokogiri',
  language: 'Ruby',
  library: {
    version: "#{Nokogiri::VERSION} (libxml2 #{Nokogiri::VERSION_INFO.dig('libxml', 'loaded')})",
    path: $LOADED_FEATURES.grep(%r{/nokogiri\.so\z}).first
  },
  profile: {
    edition: 5, namespaces: 'always', validation: true,
    general_entities: true, parameter_entities: true
  },
  settings: [*OPTIONS, 'dtdvalid when validating']
}.freeze

# Reports a tree, without recursion.
class Walk
  NOWHERE = Wire::NOWHERE
  EndTag = Struct.new(:qname, :uri)

  def initialize(document, host)
    @host = host
    @pending = [document.child].compact
  end

  def run
    while (node = @pending.pop)
      next @host.end_element(NOWHERE, node.qname, node.uri) if node.is_a?(EndTag)

      visit_later(node.next_sibling)
      report(node)
    end
  end

  private

  def visit_later(node) = node && @pending.push(node)

  def report(node)
    case node
    when XML::Element then start_element(node)
    when XML::Text then @host.text(NOWHERE, node.content)
    when XML::Comment then @host.comment(NOWHERE, node.content)
    when XML::ProcessingInstruction then @host.instruction(NOWHERE, node.name, node.content.to_s)
    when XML::EntityReference then @host.skipped_entity(NOWHERE, node.name)
    when XML::DTD then doctype(node)
    end
  end

  def doctype(dtd)
    @host.start_doctype(NOWHERE, dtd.name.to_s, dtd.external_id, dtd.system_id)
    [dtd, dtd.document.external_subset].compact.each { |part| subset(part) }
    @host.end_doctype(NOWHERE)
  end

  def subset(dtd)
    dtd.children.each { |node| declaration(node) }
    # They come in the order of a hash table, which varies between runs.
    dtd.notations.to_h.sort.each { |_, notation| @host.notation(NOWHERE, *notation) }
  end

  def declaration(node)
    return report(node) unless node.is_a?(XML::EntityDecl)
    return unless node.entity_type == XML::EntityDecl::EXTERNAL_GENERAL_UNPARSED

    @host.unparsed_entity(NOWHERE, node.name, node.external_id, node.system_id, node.content.to_s)
  end

  def start_element(element)
    tag = EndTag.new(*name_of(element))
    @host.start_element([element.line.clamp(0..), 0], tag.qname, tag.uri, attributes_of(element))
    @pending.push(tag)
    visit_later(element.child)
  end

  def attributes_of(element)
    declarations = element.namespace_definitions.map do |namespace|
      [namespace.prefix ? "xmlns:#{namespace.prefix}" : 'xmlns', nil, namespace.href.to_s]
    end
    declarations + element.attribute_nodes.map { |node| [*name_of(node), node.value] }
  end

  def name_of(node)
    namespace = node.namespace
    [namespace&.prefix ? "#{namespace.prefix}:#{node.name}" : node.name, namespace&.href]
  end
end

# One document's parse. Nokogiri takes no resolver, so its entities lie in a copy on disk.
class Parse
  # libxml2's numbers, for which Nokogiri has no names.
  FROM_NAMESPACE = 3
  FROM_VALID = 23
  NO_MEMORY = 2
  NAMESPACE_NAME_WARNINGS = [99, 100].freeze

  def initialize(request, host)
    @request = request
    @host = host
  end

  def run
    document = @request.defaults? ? Nokogiri::XML(@request.data, @request.base) : parse_strictly
    document.errors.each { |error| report(error) }
    Walk.new(document, @host).run
    :finished
  rescue XML::SyntaxError => e
    report(e)
    :rejected
  end

  private

  def parse_strictly
    Nokogiri::XML(@request.data, names_files? ? copy_to_disk : @request.base) do |options|
      OPTIONS.each { |option| options.public_send(option) }
      options.dtdvalid if @request.validate?
    end
  end

  # A copy costs much more than this parse, which loads nothing and goes on after errors.
  def names_files?
    dtd = Nokogiri::XML(@request.data).internal_subset or return false
    [dtd, *dtd.children.grep(XML::EntityDecl)].any? { |node| node.system_id || node.external_id }
  rescue XML::SyntaxError
    true
  end

  def copy_to_disk
    @copy, document = @host.locate.map { |path| uri_of(path) }
    document
  end

  def uri_of(path) = "file://#{path.gsub(%r{[^\w/.-]}n) { |byte| format('%%%02X', byte.ord) }}"

  def report(error)
    raise NoMemoryError, words_of(error) if error.code == NO_MEMORY

    at = [error.line, error.column].map { |number| number.to_i.clamp(0..) }
    @host.diagnostic(at, severity_of(error), category_of(error), words_of(error), error.code&.to_s)
  end

  # Without the position that Nokogiri puts first, and the copy's folder, which varies between runs.
  def words_of(error)
    words = Exception.instance_method(:to_s).bind_call(error).b
    @copy ? words.gsub(@copy, 'file:///xmlassay') : words
  end

  def severity_of(error)
    # libxml2 raises its warnings about namespace names at the level of errors.
    return :warning if error.warning? || NAMESPACE_NAME_WARNINGS.include?(error.code)

    error.error? ? :error : :fatal
  end

  def category_of(error)
    return :namespace if error.domain == FROM_NAMESPACE
    return :well_formedness if severity_of(error) == :fatal

    # libxml2 files some validity errors under other domains.
    @request.validate? || error.domain == FROM_VALID ? :validity : :other
  end
end

library = File.dirname(XML::Document.method(:parse).source_location.first)
Wire.serve(IDENTITY, library: library) { |request, host| Parse.new(request, host).run }
