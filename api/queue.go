package api

// Queue shows how the loaded launch reaches the GPU, layer by layer.
type Queue struct {
	// Packet has the fields of the AQL kernel dispatch packet that describes the launch.
	Packet []BitField `json:"packet"`
	// Commands lists the PM4 packets of the launch, each with its fields as parts.
	Commands []BitField `json:"commands"`
	// Registers lists what those have set by the time that the kernel starts.
	Registers []BitField `json:"registers"`
}

// BitField is a packet, a register, or a field of one.
type BitField struct {
	Name string `json:"name"`
	// Bits says where it lies, as dword[high:low].
	Bits string `json:"bits,omitempty"`
	// Value is for people; that of a packet is its dwords in hex.
	Value string `json:"value"`
	// Meaning says what the value amounts to in this launch, and Help what the field is for.
	Meaning string `json:"meaning,omitempty"`
	Help    string `json:"help,omitempty"`
	// Since names what brought it in, if Southern Islands lacks it.
	Since string     `json:"since,omitempty"`
	Parts []BitField `json:"parts,omitempty"`
}
