# frozen_string_literal: true

# REXML, through the tree that its users get.

require 'rexml/document'
require_relative 'wire'

PARSER_FILE = REXML::Parsers::BaseParser.instance_method(:pull).source_location.first

IDENTITY = {
  name: 'rexml',
  language: 'Ruby',
  library: { version: REXML::VERSION, path: PARSER_FILE },
  profile: { edition: 5, namespaces: 'always' }
}.freeze

# Reports a tree without recursion, because REXML builds one of any depth.
class Walk
  NOWHERE = Wire::NOWHERE
  EndTag = Struct.new(:qname, :uri)

  def initialize(document, host)
    @host = host
    @scopes = [{}]
    @pending = document.children.reverse
    @doctype = document.doctype
    @attlists = @doctype.to_a.grep(REXML::AttlistDecl).group_by(&:element_name)
  end

  def run
    report(@pending.pop) until @pending.empty?
  end

  private

  def report(node)
    case node
    when REXML::Element then start_element(node)
    when EndTag then end_element(node)
    when REXML::Text then @host.text(NOWHERE, node.value)
    when REXML::Comment then @host.comment(NOWHERE, node.string)
    when REXML::Instruction then @host.instruction(NOWHERE, node.target, node.content.to_s)
    when REXML::DocType then doctype(node)
    end
  end

  def doctype(doctype)
    @host.start_doctype(NOWHERE, doctype.name, doctype.public, doctype.system)
    doctype.each { |node| declaration(node) }
    @host.end_doctype(NOWHERE)
  end

  def declaration(node)
    case node
    when REXML::NotationDecl then @host.notation(NOWHERE, node.name, node.public, node.system)
    when REXML::Entity
      @host.unparsed_entity(NOWHERE, node.name, node.pubid, node.ref, node.ndata) if node.ndata
    else report(node)
    end
  end

  def start_element(element)
    attributes = attributes_of(element)
    tag = EndTag.new(element.expanded_name, enter_scope(element, attributes))
    @host.start_element(NOWHERE, tag.qname, tag.uri, attributes)
    @pending.push(tag).concat(element.children.reverse)
  end

  def end_element(tag)
    @scopes.pop
    @host.end_element(NOWHERE, tag.qname, tag.uri)
  end

  # Returns the element's namespace. REXML is slow to find one, so its answer for a prefix stands
  # until the next declaration.
  def enter_scope(element, attributes)
    scope = attributes.any? { |name, _, _| name.include?('xmlns') } ? {} : @scopes.last
    @scopes.push(scope)
    scope[element.prefix] ||= namespace_of(element)
  end

  # REXML lists no default among an element's attributes, but gives it to one who asks by name.
  def attributes_of(element)
    written = element.attributes.to_a.map do |attribute|
      [attribute.expanded_name, namespace_of(attribute), attribute.value]
    end
    unwritten = declared_names(element) - written.map(&:first)
    written + unwritten.filter_map { |name| default_of(element, name) }
  end

  def declared_names(element)
    @attlists.fetch(element.expanded_name, []).flat_map { |attlist| attlist.map(&:first) }.uniq
  end

  # attributes[name] does the same, but would first take xml:lang for lang.
  def default_of(element, name)
    declared = @doctype.attribute_of(element.expanded_name, name) or return
    value = REXML::Attribute.new(name, declared).value
    prefix, colon, = name.partition(':')
    [name, (namespace_of(element, prefix) unless colon.empty?), value]
  end

  # REXML searches the ancestors each time, which a probe should not charge to the parse.
  def namespace_of(node, prefix = nil)
    node.namespace(prefix) unless @host.mute?
  end
end

# An exception that REXML wraps brings its backtrace and dumps of objects, which vary between runs.
def message_of(error)
  error.continued_exception&.set_backtrace([])
  error.message.b.gsub(/(#<[\w:]+):0x\h+ .*/n, '\1>')
rescue Encoding::CompatibilityError
  # REXML failed to join its words to the input that it quotes. These are the words.
  Exception.instance_method(:to_s).bind_call(error)
end

def reject(host, at, message, error)
  host.diagnostic(at, :fatal, :well_formedness, message, error.class.name)
  :rejected
end

Wire.serve(IDENTITY, library: File.expand_path('../..', PARSER_FILE)) do |request, host|
  # The bytes are labelled as File.read labels them, and REXML finds the encoding itself.
  document = REXML::Document.new(request.data.force_encoding(Encoding::UTF_8))
  Walk.new(document, host).run
  :finished
rescue REXML::ParseException => e
  reject(host, [e.line.to_i.clamp(0..), 0], message_of(e), e)
rescue RuntimeError => e
  # Entities are expanded when a value is read, and this is how a limit refuses one.
  raise unless e.instance_of?(RuntimeError)

  reject(host, Wire::NOWHERE, e.message, e)
end
